import { RARITIES, rarityLabel } from '@bananas/domain/nfts/rarity';
import type { OrderRules } from '@bananas/domain/wire/order';
import { callFunction } from '@bananas/host';
import { TotalsAnswer } from '@bananas/staking/contract/totals';
import * as v from 'valibot';

/** The collector is waiting at a button, and can be told that it is not known. */
const PATIENCE_MS = 8000;

const RoomAnswer = v.pick(TotalsAnswer, ['room_for_parents']);

/** Something to know before paying. */
export interface Warning {
  title: string;
  text: string;
}

const NOT_KNOWN = {
  title: 'We could not check that a child can be staked',
  text: 'While the reward pool is full, a child cannot be staked and earns nothing. Whether it is full is not known just now.',
};

/** Undefined only when the pool is known to have room for any child that this purchase leads to. */
export async function readStakingWarning({ chances }: OrderRules): Promise<Warning | undefined> {
  const room = await callFunction('staking', {
    body: { action: 'totals' },
    answer: RoomAnswer,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).then(
    ({ room_for_parents }) => room_for_parents,
    () => null,
  );
  if (!room) return NOT_KNOWN;

  // A pass has no chances, and is bought to breed any child.
  const children = chances.length > 0 ? chances.map(({ rarity }) => rarity) : RARITIES;
  const refused = RARITIES.filter((rarity) => children.includes(rarity) && !room.includes(rarity));
  if (refused.length === 0) return undefined;
  const rarities = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    refused.map(rarityLabel),
  );
  const isFull = refused.length === children.length;
  return {
    title: `A child ${isFull ? '' : `that is ${rarities} `}could not be staked now`,
    text: `The reward pool is ${isFull ? '' : 'nearly '}full. The child would be yours, but would earn nothing until the pool has room for it.`,
  };
}
