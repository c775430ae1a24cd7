import { errorStatus } from '@bananas/domain/errors';
import type { Signed } from '@bananas/domain/wire/signing';
import { ChallengeAnswer, TokenAnswer } from '@bananas/domain/wire/wallet-auth';
import { callFunction, type WalletCheck } from '@bananas/host';
import { Signature } from '@wharfkit/session';
import type * as v from 'valibot';
import { explainWalletError } from '../exchange/wallet-errors';
import { askWallet, requireAsAsked, type Signing, type WalletAnswer } from './sign';

type Token = v.InferOutput<typeof TokenAnswer>;

/** The backend's answers to a proof that it has judged, unlike an outage or a rate limit. */
const REFUSALS = [400, 401];

async function signProof(signing: Signing): Promise<WalletAnswer> {
  const { to_sign } = await callFunction('wallet-auth', {
    body: { action: 'challenge', account: signing.account },
    answer: ChallengeAnswer,
  });
  const answer = await askWallet(signing, to_sign);
  signing.exchange.show({ kind: 'loading' });
  return answer;
}

function verify(account: string, signed: Signed): Promise<Token> {
  return callFunction('wallet-auth', {
    body: { action: 'verify', account, signed },
    answer: TokenAnswer,
  });
}

export async function proveAccount(signing: Signing): Promise<Token> {
  return verify(signing.account, requireAsAsked(await signProof(signing)));
}

/** Signs the same proof, and reports on it whatever the wallet did and the backend says. */
export async function checkWallet(signing: Signing): Promise<WalletCheck> {
  const { signed, ...inspection } = await signProof(signing);
  const keyKinds = signed.signatures.map((signature) => Signature.from(signature).type);
  try {
    await verify(signing.account, signed);
    return { ...inspection, keyKinds, backend: 'accepted', cause: null };
  } catch (error) {
    const backend = REFUSALS.includes(errorStatus(error) ?? 0) ? 'refused' : 'unknown';
    return { ...inspection, keyKinds, backend, cause: explainWalletError(error, 'proof').message };
  }
}
