import { getInfo } from '@bananas/clients/chain/get-info';
import { breedFee, childChances, PASS_PRICE } from '@bananas/domain/breeding';
import type { TemplateIds } from '@bananas/domain/template-ids';
import type { OpenRequest } from '@bananas/domain/wire/orders';
import type * as v from 'valibot';
import { onCurrentHost } from '../chain/with-current-host';
import { toJson } from '../database/database';
import type { Deps } from '../deps';
import { randomHex, randomUuid } from '../random-ids';
import { runOnce } from '../requests/run-once';
import { checkBreeder } from './check-breeder';
import { checkCooldown } from './check-cooldown';
import { readMintRoom, requireMintRoom } from './check-minting';
import type { Parents } from './order-row';

const ORDER_LIFE_MS = 15 * 60_000;

function goodsOf(
  parents: Parents | null,
  ids: TemplateIds,
): { price: bigint; templates: number[] } {
  if (!parents) return { price: PASS_PRICE, templates: [ids.pass] };
  const { rarityA, rarityB } = parents;
  return {
    price: breedFee(rarityA, rarityB),
    templates: childChances(rarityA, rarityB).map(({ rarity }) => ids.children[rarity]),
  };
}

/** Checks all that could stop the mint, then fixes the terms and the seed. Returns the order's id. */
export async function openOrder(
  deps: Deps,
  account: string,
  payload: v.InferOutput<typeof OpenRequest>,
): Promise<string> {
  const { db, clock, settings } = deps;
  const opened = await runOnce(deps, { account, payload }, async () => {
    const current = await onCurrentHost(deps);
    const parents = payload.kind === 'breed' ? await checkBreeder(current, account, payload) : null;
    if (parents) await checkCooldown(db, deps, account);
    const { price, templates } = goodsOf(parents, settings.TEMPLATES);
    await requireMintRoom(db, await readMintRoom(current, templates));
    const { head, final } = await getInfo(deps.chain);

    return async (tx) => {
      const id = randomUuid(deps);
      await tx.query(
        `insert into game.orders (id, account, kind, price, parents, templates, seed, draw_distance,
           opened_block, opened_head_at, created_at, expires_at)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
        [
          id,
          account,
          payload.kind,
          String(price),
          parents && toJson(parents),
          templates,
          randomHex(deps, 32),
          parents ? settings.DRAW_DISTANCE : 0,
          final.number,
          new Date(head.time),
          new Date(clock.real()),
          new Date(clock.real() + ORDER_LIFE_MS),
        ],
      );
      return { id };
    };
  });
  return opened.id;
}
