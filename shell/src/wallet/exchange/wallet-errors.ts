import { CodedError, errorCode } from '@bananas/domain/errors';
import { activityStore, walletStore } from '@bananas/host/shell';
import * as v from 'valibot';
import type { Purpose } from '../dialog/dialog-store';

const SENTENCES = {
  cancelled: 'User canceled request',
  wombat_missing:
    'Wombat is not installed in this browser. Add its extension and reload this page, or open this site in the Wombat app.',
  wallet_locked: 'Your wallet is locked. Unlock it and try again.',
  wrong_network: 'Your wallet is set to another network than this site. Switch it and try again.',
  login_rejected: 'The login was rejected in your wallet. Try again when ready.',
  login_expired: 'Your wallet did not answer in time. Try again when ready.',
  rejected: 'The request was rejected in your wallet, so nothing was sent. Try again when ready.',
  window_closed: 'The wallet’s window was closed, so nothing was sent. Try again when ready.',
  login_closed: 'The wallet’s window was closed before the login ended. Try again when ready.',
  request_expired:
    'The request expired, so nothing was sent. Try again and approve it within two minutes.',
  offer_expired: 'Offer expired. Try again for a new one.',
  popup_blocked:
    'Your browser blocked the Cloud Wallet window. Allow pop-ups for this site and try again.',
  relay_unreachable: 'Unable to reach link service. Check your connection and try again.',
  server_unavailable: 'The game’s server is not answering, so nothing was sent. Try again shortly.',
  chain_unreachable: 'The WAX network cannot be reached, so nothing was sent. Try again shortly.',
  chain_behind:
    'The WAX nodes that this site can reach have fallen behind the chain, so nothing was sent. Your wallet and clock are fine. Try again in a few minutes.',
  chain_mismatch:
    'This site’s WAX nodes serve another network than the game’s, so nothing was sent. Please tell the site’s owner.',
  transaction_changed:
    'Your wallet changed the transaction in a way that this site did not ask for, so it was not sent. Try again, or use another wallet.',
  wallet_failed:
    'Your wallet could not finish the request, so nothing was sent. Try again, or use another wallet.',
};
type WalletErrorCode = keyof typeof SENTENCES;

export function walletError(code: WalletErrorCode, cause?: unknown): CodedError {
  return new CodedError(code, SENTENCES[code], { cause });
}

/** The plugins throw plain errors, objects and strings, that only their words tell apart. */
const PLUGIN_WORDS: [RegExp, WalletErrorCode][] = [
  [
    /cancelled from Anchor|Wallet (was )?closed|(identity|signature)_rejected|User Canceled/,
    'rejected',
  ],
  [/offer from the resource provider has expired/, 'offer_expired'],
  [/request expired|request has timed out/, 'request_expired'],
  [/Unable to open the popup/, 'popup_blocked'],
  [/modified (the )?transaction/, 'transaction_changed'],
  [/^locked/, 'wallet_locked'],
  [/wrong chain|No chain defined|Unknown chain|no_network/, 'wrong_network'],
  [/fetching abi for/, 'chain_unreachable'],
];

/** A login has no transaction that could have been sent. */
const AT_LOGIN: Partial<Record<WalletErrorCode, WalletErrorCode>> = {
  rejected: 'login_rejected',
  window_closed: 'login_closed',
  request_expired: 'login_expired',
};

/** A failed call to the backend that came with no sentence of the server's. */
const SERVER_FAULTS = ['http_error', 'bad_answer', 'unreachable'];

const Described = v.object({ type: v.optional(v.string()), message: v.string() });

/** What was thrown, in the thrower's own words. They are for the log, never for the screen. */
export function rawWords(thrown: unknown): string {
  if (!v.is(Described, thrown)) return typeof thrown === 'string' ? thrown : 'No reason given';
  return thrown.type ? `${thrown.type}: ${thrown.message}` : thrown.message;
}

function explain(thrown: unknown, purpose: Purpose): CodedError {
  if (SERVER_FAULTS.includes(errorCode(thrown) ?? '')) {
    return walletError('server_unavailable', thrown);
  }
  const words = rawWords(thrown);
  // Wombat's library overwrites the message of an error that we threw.
  if (thrown instanceof CodedError && !words.startsWith('fetching abi for')) {
    // Without its status, a refused proof is not taken for an old token, and asked for again.
    return new CodedError(thrown.code, thrown.message, { cause: thrown.cause });
  }
  // The Cloud Wallet's plugin throws a string for a closed window, and for Deny an error with the same words.
  const isClosed = typeof thrown === 'string' && thrown.includes('Wallet was closed');
  const [, told = 'wallet_failed'] = PLUGIN_WORDS.find(([pattern]) => pattern.test(words)) ?? [];
  const code = isClosed ? 'window_closed' : told;
  return walletError((purpose === 'login' && AT_LOGIN[code]) || code, thrown);
}

function hasUnansweredAction(): boolean {
  const { account } = walletStore.getState();
  const own = activityStore.getState().records.filter((record) => record.account === account);
  return own.some(({ state, received }) => state === 'unconfirmed' && !received);
}

/** Every failure becomes a sentence of this site's or its server's. */
export function explainWalletError(thrown: unknown, purpose: Purpose): CodedError {
  const error = explain(thrown, purpose);
  // The collector would take these words to be about that action, which may have gone through.
  if (purpose === 'proof' && hasUnansweredAction()) {
    error.message = error.message.replace(', so nothing was sent', '');
  }
  return error;
}
