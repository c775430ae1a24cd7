import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import { ChallengeAnswer, TokenAnswer, WalletAuthRequest } from '@bananas/domain/wire/wallet-auth';
import type { PublicKey } from '@wharfkit/antelope';
import { isAction, transferAction } from '../chain/actions';
import { readSigned, type SignedTransaction } from '../chain/read-signed';
import { withCurrentHost } from '../chain/with-current-host';
import type { Deps, Handler } from '../deps';
import { answer } from '../http/answer';
import { readBody } from '../http/read-body';
import { Refusal } from '../http/refusal';
import { randomHex } from '../random-ids';
import { issueToken } from './wallet-token';
import { keysControl } from './weigh-keys';

const NONCE_LIFE_MS = 10 * 60_000;

/** A transfer to oneself: any wallet can sign it, and the contract can never execute it. */
function proofAction({ settings }: Deps, account: string, nonce: string): ToSign {
  const memo = `Sign in to ${settings.SITE_ORIGIN} (nothing is sent) ${nonce}`;
  return transferAction(settings, { from: account, to: account, amount: 1n, memo });
}

async function challenge(deps: Deps, account: string): Promise<Response> {
  const nonce = randomHex(deps, 16);
  await deps.db.query('insert into game.nonces values ($1, $2, $3)', [
    nonce,
    account,
    new Date(deps.clock.real() + NONCE_LIFE_MS),
  ]);
  return answer(ChallengeAnswer, { to_sign: proofAction(deps, account, nonce) });
}

function findNonce(deps: Deps, account: string, { actions }: SignedTransaction): string {
  for (const action of actions) {
    const nonce = String(action.data.memo).slice(-32);
    if (/^[0-9a-f]+$/.test(nonce) && isAction(action, proofAction(deps, account, nonce)))
      return nonce;
  }
  throw new Refusal(401, 'proof_missing', `This is not ${account}'s sign-in for this site.`);
}

function recoverKeys(
  { settings }: Deps,
  { transaction, signatures }: SignedTransaction,
): PublicKey[] {
  const digest = transaction.signingDigest(settings.CHAIN_ID);
  return signatures.flatMap((signature) => {
    try {
      return [signature.recoverDigest(digest)];
    } catch {
      return [];
    }
  });
}

async function verify(deps: Deps, account: string, signed: Signed): Promise<Response> {
  const proof = readSigned(signed);
  const nonce = findNonce(deps, account, proof);
  const keys = recoverKeys(deps, proof);
  if (!(await withCurrentHost(deps.chain, (host) => keysControl(host, account, keys)))) {
    throw new Refusal(
      401,
      'wrong_key',
      `The signature does not carry ${account}'s active authority on this chain.`,
    );
  }
  const used = await deps.db.query(
    'delete from game.nonces where nonce = $1 and account = $2 and expires_at > $3 returning 1',
    [nonce, account, new Date(deps.clock.real())],
  );
  if (used.length === 0) {
    throw new Refusal(401, 'nonce_used', 'This sign-in was already used or ran out. Sign again.');
  }
  return answer(TokenAnswer, await issueToken(deps, account));
}

export const walletAuth: Handler = async (request, deps) => {
  const payload = await readBody(request, WalletAuthRequest);
  return payload.action === 'challenge'
    ? challenge(deps, payload.account)
    : verify(deps, payload.account, payload.signed);
};
