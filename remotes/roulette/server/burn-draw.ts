import { findUnaskedAction } from '@bananas/domain/wire/added-actions';
import { BurnAnswer } from '../contract/roulette';
import type { Signed } from '@bananas/domain/wire/signing';
import { isAction } from '@bananas/backend/chain/actions';
import { finalBlockBefore, recentPosition } from '@bananas/backend/chain/chain-position';
import { explainRejection } from '@bananas/backend/chain/explain-rejection';
import {
  MAX_LIFETIME_MS,
  readSigned,
  type SignedTransaction,
} from '@bananas/backend/chain/read-signed';
import { type Queryable, toJson } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { Refusal } from '@bananas/backend/http/refusal';
import { type Broadcast, saveBroadcast, sendFirstTime } from '@bananas/backend/outbox/broadcasts';
import { runOnce } from '@bananas/backend/requests/run-once';
import { requireSameAccount } from '@bananas/backend/wallet-auth/wallet-token';
import { type DrawRow, isStaked, readDraw, UNCONFIRMED } from './draw-row';
import { DRAW_LIFE_MS, type Payload } from './make-draw';

/** Allows for our clock and the chain's to differ. */
const CLOCK_MARGIN_MS = 30_000;

function requireMatch(draw: DrawRow, type: Payload['type'], { actions }: SignedTransaction): void {
  const burn = actions.find((action) => isAction(action, draw.to_sign));
  const added = actions.filter((action) => action !== burn);
  if (type === draw.drawn.type && burn && !findUnaskedAction(added, draw.account)) return;
  const message = 'The transaction must burn what was drawn and nothing else.';
  throw new Refusal(400, 'burn_mismatch', message);
}

async function checkBurn(deps: Deps, draw: DrawRow, signed: SignedTransaction): Promise<void> {
  if (signed.expiresAt > deps.clock.real() + MAX_LIFETIME_MS) {
    const message = 'The burn must expire within an hour.';
    throw new Refusal(400, 'burn_expiry_too_late', message);
  }
  if (draw.drawn.type === 'nft' && (await isStaked(deps.db, draw))) {
    const message = `NFT #${draw.drawn.asset_id} is staked now, so it is spared.`;
    throw new Refusal(409, 'nft_staked', message);
  }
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
    throw new Refusal(410, 'draw_expired', 'This draw has expired.');
  }
  throw new Refusal(409, 'draw_used', 'This draw or signature has been used. Play again.');
}

/** Its signer may have broadcast it already, so it is looked for from the time of the draw. */
async function blockBeforeDraw(deps: Deps, { expires_at }: DrawRow): Promise<number> {
  const { value } = await recentPosition(deps);
  return finalBlockBefore(value.final, expires_at.getTime() - DRAW_LIFE_MS - CLOCK_MARGIN_MS);
}

async function send(deps: Deps, burn: Broadcast): Promise<void> {
  const result = await sendFirstTime(deps, burn);
  if (result.status !== 'rejected') return;
  const { code, message } = explainRejection(result);
  await deps.db.query(
    `update game.roulette_draws set state = 'refused', refusal = $2 where txid = $1 and state = 'sent'`,
    [burn.txid, toJson({ code, message })],
  );
}

function report({ state, refusal, drawn }: DrawRow, txid: string): Response {
  if (state === 'refused' && refusal) throw new Refusal(400, refusal.code, refusal.message);
  if (state === 'unconfirmed') throw new Refusal(409, 'burn_unconfirmed', UNCONFIRMED);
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

  let burn: Broadcast | undefined;
  await runOnce(
    deps,
    { account, payload },
    async () => {
      // A repeat only asks how it stands, and so reads no node.
      if (draw.txid === signed.txid) return async () => ({});
      await checkBurn(deps, draw, signed);
      const afterBlock = await blockBeforeDraw(deps, draw);
      return async (tx) => {
        const now = deps.clock.real();
        if (await claim(tx, id, signed.txid, now)) {
          burn = await saveBroadcast(tx, signed, { watcher: 'burn', afterBlock, now });
        }
        return {};
      };
    },
    () => ({ item_id: id }),
  );
  if (burn) await send(deps, burn);
  return report(await readDraw(deps.db, id), signed.txid);
}
