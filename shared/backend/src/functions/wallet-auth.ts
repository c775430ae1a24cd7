import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import {
  ChallengeAnswer,
  TimeAnswer,
  TokenAnswer,
  WalletAuthRequest,
} from '@bananas/domain/wire/wallet-auth';
import type { Action } from '@wharfkit/antelope';
import { decodeAction, isAction, transferAction } from '../chain/actions';
import { readSigned, type SignedTransaction } from '../chain/read-signed';
import { withCurrentHost } from '../chain/with-current-host';
import type { Deps, Handler } from '../deps';
import { answer } from '../http/answer';
import { withinShare } from '../http/host-share';
import { readBody } from '../http/read-body';
import { Refusal } from '../http/refusal';
import { randomHex } from '../random-ids';
import { findAuthorityFault, recoverKeys } from '../wallet-auth/check-authority';
import { issueToken } from '../wallet-auth/wallet-token';

const NONCE_LIFE_MS = 10 * 60_000;
/** Of the chain hosts, for all sign-ins together: anyone can ask for one. */
const SHARE = 0.35;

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

function findProof(
  deps: Deps,
  account: string,
  { transaction }: SignedTransaction,
): { action: Action; nonce: string } {
  for (const action of transaction.actions) {
    const decoded = decodeAction(action);
    const nonce = String(decoded.data.memo).slice(-32);
    if (/^[0-9a-f]+$/.test(nonce) && isAction(decoded, proofAction(deps, account, nonce))) {
      return { action, nonce };
    }
  }
  throw new Refusal(401, 'proof_missing', `This is not ${account}'s sign-in for this site.`);
}

async function verify(deps: Deps, account: string, signed: Signed): Promise<Response> {
  const proof = readSigned(signed);
  const { action, nonce } = findProof(deps, account, proof);
  const digest = proof.transaction.signingDigest(deps.settings.CHAIN_ID);
  const keys = recoverKeys(proof.signatures, digest);
  const fault = await withCurrentHost(withinShare(deps, 'sign-ins', SHARE).chain, (host) =>
    findAuthorityFault(host, { actor: account, action, keys }),
  );
  if (fault) throw fault;

  const used = await deps.db.query(
    'delete from game.nonces where nonce = $1 and account = $2 and expires_at > $3 returning 1',
    [nonce, account, new Date(deps.clock.real())],
  );
  if (used.length === 0) {
    throw new Refusal(401, 'nonce_used', 'This sign-in was already used or ran out. Sign again.');
  }
  return answer(TokenAnswer, await issueToken(deps, account));
}

const walletAuth: Handler = async (request, deps) => {
  const payload = await readBody(request, WalletAuthRequest);
  if (payload.action === 'time') {
    return answer(TimeAnswer, { now: new Date(deps.clock.real()).toISOString() });
  }
  return payload.action === 'challenge'
    ? challenge(deps, payload.account)
    : verify(deps, payload.account, payload.signed);
};

export default walletAuth;
