import { sumOfRates } from '../../contract/rate-changes';
import { parentRate } from '../../contract/rewards';
import type { ListAnswer } from '../../contract/staking';
import { advance, toActiveStake, toSeconds, type ActiveStake } from './active-stake';

interface Known {
  stakes: readonly ActiveStake[];
  power: number;
}

const newestFirst = (a: ActiveStake, b: ActiveStake): number => Number(b.id) - Number(a.id);

/** The stakes after an answer to `list`, be that all of them, only the changes, or "unchanged". */
export function mergeAnswer(known: Known | undefined, answer: ListAnswer): readonly ActiveStake[] {
  if (known && answer.unchanged) return known.stakes;
  const now = toSeconds(answer.now);
  const sent = answer.stakes.map((stake) => toActiveStake(stake, now));
  if (!known || !answer.changes) return sent;

  const { ended_ids, rates } = answer.changes;
  const replaced = new Set([...ended_ids, ...sent.map(({ id }) => id)]);
  // A stake is projected at one rate from its `asOf`, which must so move past every change of rate.
  const parentsSum = sumOfRates(parentRate(known.power), rates);
  const kept = known.stakes
    .filter(({ id }) => !replaced.has(id))
    .map((stake) =>
      rates.length > 0 && stake.kind === 'parent' ? advance(stake, now, parentsSum) : stake,
    );
  return [...sent, ...kept].toSorted(newestFirst);
}
