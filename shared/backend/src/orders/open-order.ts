import { type ChainInfo, getInfo } from '@bananas/clients/chain/get-info';
import { seedFor } from '@bananas/domain/orders/draw';
import { toJson } from '@bananas/domain/wire/to-json';
import { v4 as uuid } from 'uuid';
import { savePosition } from '../chain/chain-position';
import type { Deps } from '../deps/deps';
import { randomHex } from '../deps/random-hex';
import { type Repeatable, runOnce } from '../requests/run-once';
import { checkCooldown } from './check-cooldown';
import { checkMinting } from './check-minting';
import { type KnownOrder, readOrder } from './describe-orders';
import { checkOffer, type Offer } from './offer';
import { hasDraw, type OrderRow, rulesOf } from './order-row';

type NewOrder = Pick<OrderRow, 'id' | 'account' | 'kind' | 'cooldown_hours' | 'wording'> &
  Partial<OrderRow>;

/** Fixes the terms, the rules and the seed. A payment from before this head must not count. */
function toRow(
  deps: Deps,
  id: string,
  account: string,
  offer: Offer,
  { head, final }: ChainInfo,
): NewOrder {
  const { kind, title, prizes, memo = id, terms = {}, wording = {}, data, detail } = offer;
  const { pay = 'wallet' } = offer;
  const [price, burns] =
    typeof offer.price === 'bigint' ? [offer.price, []] : [0n, [...offer.price.burn]];
  const bound = { price, prizes, rules_version: offer.rulesVersion ?? 1 };
  const salt = randomHex(deps, 32);
  const now = deps.clock.real();
  return {
    id,
    account,
    kind,
    title,
    burns,
    pay,
    memo,
    terms,
    wording,
    data,
    detail,
    salt,
    ...bound,
    feature: deps.feature,
    cooldown_hours: offer.cooldownHours ?? 0,
    seed: seedFor(salt, rulesOf(bound)),
    draw_distance: hasDraw(offer) && pay === 'wallet' ? deps.settings.DRAW_DISTANCE : 0,
    opened_block: final.number,
    opened_head_at: new Date(head.time),
    created_at: new Date(now),
    expires_at: new Date(now + (offer.lifeMinutes ?? 15) * 60_000),
    is_watched: prizes.length > 0 && pay === 'wallet',
  };
}

/**
 * Opens an order, once for each `request_id`. `makeOffer` runs the feature's own checks and says what
 * is sold. The platform then checks all that could stop the mints.
 */
export async function openOrder(
  deps: Deps,
  call: Repeatable,
  makeOffer: (deps: Deps, orderId: string) => Promise<Offer>,
): Promise<KnownOrder> {
  const opened = await runOnce(deps, call, async () => {
    const id = uuid({ random: deps.random(16) });
    const readAt = deps.clock.real();
    // The feature's checks have often just asked where the chain stands.
    let info: ChainInfo | undefined;
    const onInfo = (told: ChainInfo): void => void (info = told);
    const offer = await makeOffer({ ...deps, chain: { ...deps.chain, onInfo } }, id);
    checkOffer(offer);
    const checkRoom = await checkMinting(deps, offer.prizes);
    const value = info ?? (await getInfo(deps.chain));
    await savePosition(deps.db, { value, readAt });
    return async (tx) => {
      const row = toRow(deps, id, call.account, offer, value);
      await offer.check?.(tx);
      await checkCooldown(tx, deps, row);
      await checkRoom?.(tx);
      const columns = Object.keys(row).join();
      await tx.query(
        `insert into game.orders (${columns})
         select ${columns} from json_populate_record(null::game.orders, $1)`,
        [toJson(row)],
      );
      return { id };
    };
  });
  return readOrder(deps, call.account, opened.id);
}
