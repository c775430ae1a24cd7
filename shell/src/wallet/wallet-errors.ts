import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';

const SENTENCES = {
  cancelled: 'User canceled request',
  not_connected: 'Connect wallet first',
  connection_timeout: 'Connection timeout. Please try again.',
  wallet_code_missing: 'The wallet code failed to load. Check your connection and try again.',
  rejected: 'The request was rejected in your wallet, so nothing was sent. Try again when ready.',
  request_expired:
    'The request expired, so nothing was sent. Try again and approve it within two minutes, and check that your device’s clock is right.',
  offer_expired: 'Offer expired. Try again for a new one.',
  popup_blocked:
    'Your browser blocked the Cloud Wallet window. Allow pop-ups for this site and try again.',
  relay_unreachable: 'Unable to reach link service. Check your connection and try again.',
  chain_unreachable: 'The WAX network cannot be reached, so nothing was sent. Try again shortly.',
  transaction_changed:
    'Your wallet changed the transaction in a way that this site did not ask for, so it was not sent. Try again, or use another wallet.',
};
type WalletErrorCode = keyof typeof SENTENCES;

export function walletError(code: WalletErrorCode, cause?: unknown): CodedError {
  return new CodedError(code, SENTENCES[code], { cause });
}

/** The plugins throw plain errors, and sometimes strings, that only their words tell apart. */
const PLUGIN_WORDS: [RegExp, WalletErrorCode][] = [
  [/cancelled from Anchor|Wallet (was )?closed/, 'rejected'],
  [/offer from the resource provider has expired/, 'offer_expired'],
  [/request expired|request has timed out/, 'request_expired'],
  [/Unable to open the popup/, 'popup_blocked'],
  [/modified (the )?transaction/, 'transaction_changed'],
];

export function explainWalletError(thrown: unknown): Error {
  if (thrown instanceof Error && errorCode(thrown)) return thrown;
  const words = typeof thrown === 'string' ? thrown : errorMessage(thrown, 'Transaction failed');
  const code = PLUGIN_WORDS.find(([pattern]) => pattern.test(words))?.[1];
  return code
    ? walletError(code, thrown)
    : new CodedError('wallet_failed', words, { cause: thrown });
}
