import { type Deps, payOrder, readOrder, Refusal } from '@bananas/backend';
import { errorCode } from '@bananas/domain/errors';
import type { Signed } from '@bananas/domain/wire/signing';
import type * as v from 'valibot';
import type { BurnAnswer } from '../contract/roulette';
import { drawnIn, type Payload } from './make-draw';

const mismatch = (): Refusal =>
  new Refusal(400, 'burn_mismatch', 'The transaction must burn what was drawn and nothing else.');

/** An order's refusal in a draw's words, where those differ. */
function reword(code = ''): Refusal | undefined {
  switch (code) {
    case 'order_not_found':
      return new Refusal(404, 'draw_not_found', 'There is no such draw. Play again.');
    case 'order_expired':
      return new Refusal(410, 'draw_expired', 'This draw has expired.');
    case 'order_paid':
    case 'payment_used':
      return new Refusal(409, 'draw_used', 'This draw or signature has been used. Play again.');
    case 'payment_expiry_too_late':
      return new Refusal(400, 'burn_expiry_too_late', 'The burn must expire within an hour.');
    case 'payment_unsigned':
      return new Refusal(400, 'bad_signature', 'The burn is not signed.');
    default:
      return /^payment_(missing|wrong_|extra_)/.test(code) ? mismatch() : undefined;
  }
}

type Burn = Payload & { draw_id: string; signed: Signed };

async function burn(deps: Deps, payload: Burn): Promise<v.InferInput<typeof BurnAnswer>> {
  const { account, draw_id: orderId, signed } = payload;
  const drawn = drawnIn(await readOrder(deps, account, orderId));
  if (drawn.type !== payload.type) throw mismatch();
  const nftId = drawn.type === 'nft' ? drawn.asset_id : null;
  const staked = new Refusal(409, 'nft_staked', `NFT #${nftId} is staked now, so it is spared.`);

  async function check(): Promise<void> {
    const stakes = await deps.db.query(
      'select from game.stake_records where nft_id = $1 and owner = $2 and ended_at is null',
      [nftId, account],
    );
    if (stakes.length > 0) throw staked;
  }
  const { order } = await payOrder(deps, { account, payload }, { orderId, signed, check }).catch(
    (error: unknown) => {
      throw errorCode(error) === 'nft_spared' ? staked : error;
    },
  );
  if (order.step !== 'done' || !order.payment_tx) return { status: 'pending' };
  const burned =
    drawn.type === 'nft'
      ? { burned_asset: { name: drawn.name, asset_id: drawn.asset_id } }
      : { burned_amount: drawn.amount, burned_amount_units: drawn.amount_units };
  return { status: 'done', txid: order.payment_tx, ...burned };
}

export function burnDraw(deps: Deps, payload: Burn): ReturnType<typeof burn> {
  return burn(deps, payload).catch((error: unknown) => {
    throw reword(errorCode(error)) ?? error;
  });
}
