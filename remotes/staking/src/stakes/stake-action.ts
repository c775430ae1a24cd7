import { ageAt, type ActiveStake } from './active-stake';
import type { ActionType } from '../../contract/describe-results';

export type { ActionType };

/** A stake, claim or unstake that the player asked for, or that the server confirmed. */
export interface StakeAction {
  type: ActionType;
  stakes: readonly ActiveStake[];
  at: number;
  /** Asked for with an All button. */
  all?: boolean;
}

/** Starts an action on one stake. Stake All, Claim All and Unstake All pass a list. */
export type StartAction = (type: ActionType, target: ActiveStake | readonly ActiveStake[]) => void;

export function actionKey(account: string): string[] {
  return ['staking', 'action', account];
}

export function isStakeAction(variables: unknown): variables is StakeAction {
  return typeof variables === 'object' && variables !== null && 'stakes' in variables;
}

function nftIdsOf(stakes: readonly ActiveStake[]): Set<string> {
  return new Set(stakes.map(({ nftId }) => nftId));
}

/** Safe to repeat: the list may already show the action, or a part of it. */
export function applyAction(
  stakes: readonly ActiveStake[],
  { type, stakes: changed, at }: StakeAction,
): readonly ActiveStake[] {
  if (type === 'stake') {
    const listed = nftIdsOf(stakes);
    return [...changed.filter(({ nftId }) => !listed.has(nftId)).toReversed(), ...stakes];
  }
  const ids = nftIdsOf(changed);
  if (type === 'unstake') return stakes.filter(({ nftId }) => !ids.has(nftId));
  return stakes.map((stake) =>
    ids.has(stake.nftId)
      ? { ...stake, asOf: at, age: ageAt(stake, at), pending: 0n, remainder: 0n }
      : stake,
  );
}
