import { ageAt, type ActiveStake } from '../stakes/active-stake';

export type MoveAction = 'stake' | 'claim' | 'unstake';

/** A change to the list of stakes: one that the collector asked for, or that the server confirmed. */
export interface Move {
  action: MoveAction;
  stakes: readonly ActiveStake[];
  at: number;
  /** Asked for with an All button. */
  all?: boolean;
}

export function moveKey(account: string): string[] {
  return ['staking', 'move', account];
}

export function isMove(variables: unknown): variables is Move {
  return typeof variables === 'object' && variables !== null && 'stakes' in variables;
}

function nftIdsOf(stakes: readonly ActiveStake[]): Set<string> {
  return new Set(stakes.map(({ nftId }) => nftId));
}

/** Harmless when the list already shows the move, or a part of it. */
export function applyMove(
  stakes: readonly ActiveStake[],
  { action, stakes: moved, at }: Move,
): readonly ActiveStake[] {
  if (action === 'stake') {
    const listed = nftIdsOf(stakes);
    return [...moved.filter(({ nftId }) => !listed.has(nftId)).toReversed(), ...stakes];
  }
  const ids = nftIdsOf(moved);
  if (action === 'unstake') return stakes.filter(({ nftId }) => !ids.has(nftId));
  return stakes.map((stake) =>
    ids.has(stake.nftId) ? { ...stake, asOf: at, age: ageAt(stake, at), pending: 0n } : stake,
  );
}
