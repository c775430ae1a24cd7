import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import { CHALLENGE_CALL, TIME_CALL, VERIFY_CALL } from '@bananas/domain/wire/wallet-auth';
import type { Action } from '@wharfkit/antelope';
import { decodeAction, isAction, transferAction } from '../chain/actions';
import { readSigned, type SignedTransaction } from '../chain/read-signed';
import { withCurrentHost } from '@bananas/clients/chain/with-current-host';
import type { Deps } from '../deps/deps';
import { handleCall } from '../http/handle-call';
import { withinShare } from '../limits/host-share';

import { Refusal } from '../errors/refusal';
import { randomHex } from '../deps/random-hex';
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

async function challenge(deps: Deps, account: string): Promise<{ to_sign: ToSign }> {
  const nonce = randomHex(deps, 16);
  await deps.db.query('insert into game.nonces values ($1, $2, $3)', [
    nonce,
    account,
    new Date(deps.clock.real() + NONCE_LIFE_MS),
  ]);
  return { to_sign: proofAction(deps, account, nonce) };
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

async function verify(deps: Deps, account: string, signed: Signed): ReturnType<typeof issueToken> {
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
  return issueToken(deps, account);
}

export default [
  handleCall(CHALLENGE_CALL, ({ account }, deps) => challenge(deps, account)),
  handleCall(VERIFY_CALL, ({ account, signed }, deps) => verify(deps, account, signed)),
  handleCall(TIME_CALL, async (_, { clock }) => ({ now: new Date(clock.real()).toISOString() })),
];
