import { sendTransaction } from '@bananas/clients/chain/send-transaction';
import { getTransaction } from '@bananas/clients/history/get-transaction';
import { findUnaskedAction } from '@bananas/domain/added-actions';
import { BurnAnswer } from '@bananas/domain/wire/roulette';
import type { Signed } from '@bananas/domain/wire/signing';
import { isAction } from '../chain/actions';
import { explainRejection } from '../chain/explain-rejection';
import { readSigned, type SignedTransaction } from '../chain/read-signed';
import { type Queryable, toJson } from '../database/database';
import type { Deps } from '../deps';
import { answer } from '../http/answer';
import { Refusal } from '../http/refusal';
import { runOnce } from '../requests/run-once';
import { requireSameAccount } from '../wallet-auth/wallet-token';
import type { Draw, Payload } from './make-draw';

const UNCONFIRMED =
  'The burn was sent, but the chain has not confirmed it. Check your wallet before you play again.';

interface DrawRow extends Draw {
  id: string;
  account: string;
  expires_at: Date;
  state: 'drawn' | 'sent' | 'burned' | 'refused';
  txid: string | null;
  refusal: { code: string; message: string } | null;
}

async function readDraw(db: Queryable, id: string): Promise<DrawRow> {
  const [draw] = await db.query<DrawRow>('select * from game.roulette_draws where id = $1', [id]);
  if (!draw) throw new Refusal(404, 'draw_not_found', 'There is no such draw. Play again.');
  return draw;
}

function requireMatch(draw: DrawRow, type: Payload['type'], { actions }: SignedTransaction): void {
  const burn = actions.find((action) => isAction(action, draw.to_sign));
  const added = actions.filter((action) => action !== burn);
  if (type === draw.drawn.type && burn && !findUnaskedAction(added, draw.account)) return;
  const message = 'The transaction must burn what was drawn and nothing else. Nothing was burned.';
  throw new Refusal(400, 'burn_mismatch', message);
}

async function requireUnstaked(db: Queryable, { account, drawn }: DrawRow): Promise<void> {
  if (drawn.type !== 'nft') return;
  const stakes = await db.query(
    'select 1 from game.stakes where nft_id = $1 and owner = $2 and ended_at is null',
    [drawn.asset_id, account],
  );
  if (stakes.length === 0) return;
  throw new Refusal(409, 'nft_staked', `NFT #${drawn.asset_id} is staked now, so it is spared.`);
}

/** Ties the draw to this transaction. False when it already is, and so the call is a repeat. */
async function claim(tx: Queryable, id: string, txid: string, now: number): Promise<boolean> {
  // Two draws of one NFT can be offered the same transaction at once.
  await tx.query('select pg_advisory_xact_lock(hashtext($1))', [txid]);
  const claimed = await tx.query(
    `update game.roulette_draws set state = 'sent', txid = $2
     where id = $1 and state = 'drawn' and expires_at >= $3
       and not exists (select from game.roulette_draws where txid = $2)
     returning 1`,
    [id, txid, new Date(now)],
  );
  const draw = await readDraw(tx, id);
  if (draw.txid === txid) return claimed.length > 0;
  if (draw.state === 'drawn' && draw.expires_at.getTime() < now) {
    throw new Refusal(410, 'draw_expired', 'This draw has expired. Nothing was burned.');
  }
  throw new Refusal(409, 'draw_used', 'This draw or signature has been used. Play again.');
}

/** A node's refusal is believed on the first sending only: later, the first may have landed. */
async function send(deps: Deps, signed: SignedTransaction, isFirst: boolean): Promise<void> {
  const result = await sendTransaction(deps.chain, signed.packed);
  if (result.status === 'unknown') return;
  if (result.status === 'rejected' && isFirst) {
    const { code, message } = explainRejection(result);
    await deps.db.query(
      `update game.roulette_draws set state = 'refused', refusal = $2 where txid = $1 and state = 'sent'`,
      [signed.txid, toJson({ code, message })],
    );
    return;
  }
  if (result.status === 'rejected' && !(await getTransaction(deps.history, signed.txid))) {
    throw new Refusal(409, 'burn_unconfirmed', UNCONFIRMED);
  }
  await deps.db.query(`update game.roulette_draws set state = 'burned' where txid = $1`, [
    signed.txid,
  ]);
}

function report({ state, refusal, drawn }: DrawRow, txid: string): Response {
  if (state === 'refused' && refusal) throw new Refusal(400, refusal.code, refusal.message);
  if (state !== 'burned') return answer(BurnAnswer, { status: 'pending' }, 202);
  const burned =
    drawn.type === 'nft'
      ? { burned_asset: { name: drawn.name, asset_id: drawn.asset_id } }
      : { burned_amount: drawn.amount, burned_amount_units: drawn.amount_units };
  return answer(BurnAnswer, { status: 'done', txid, ...burned });
}

export async function burnDraw(
  deps: Deps,
  payload: Payload & { draw_id: string; signed: Signed },
): Promise<Response> {
  const { account, draw_id: id, type } = payload;
  const draw = await readDraw(deps.db, id);
  requireSameAccount(account, draw.account);
  const signed = readSigned(payload.signed);
  requireMatch(draw, type, signed);
  const isOpen = draw.state === 'drawn' || draw.state === 'sent';
  if (isOpen) await requireUnstaked(deps.db, draw);

  let isFirst = false;
  await runOnce(deps, { account, payload }, async () => async (tx) => {
    isFirst = await claim(tx, id, signed.txid, deps.clock.real());
    return {};
  });
  if (isOpen) await send(deps, signed, isFirst);
  return report(await readDraw(deps.db, id), signed.txid);
}
