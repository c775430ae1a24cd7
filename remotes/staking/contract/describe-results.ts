import { formatAmount, sumUnits } from '@bananas/domain/money/amount';
import { formatCount } from '@bananas/domain/text/format-count';

export type ActionType = 'stake' | 'claim' | 'unstake';

export const ACTION_NAMES: Record<ActionType, string> = {
  stake: 'Stake',
  claim: 'Claim',
  unstake: 'Unstake',
};

/** Follows the news that a staked NFT was not found in its wallet. */
export const WHY_IT_WAITS =
  'What it earned until it left is credited once that time is known, usually in a few minutes.';

export interface Tally {
  done: number;
  total: number;
  credited: bigint;
}

export function describeTally(
  type: ActionType,
  { done, total, credited }: Tally,
  isMany: boolean,
): string {
  const share = `${formatCount(done)} / ${formatCount(total)}`;
  if (type === 'claim') {
    return `Claimed ${formatAmount(credited, 6, 6)} BANANAS${isMany ? ` from ${share} stakes` : ''}`;
  }
  const verb = type === 'stake' ? 'Staked' : 'Unstaked';
  return isMany ? `${verb} ${share} NFTs` : `${verb} successfully`;
}

/** What goes under a tally's headline: an unstake's credit, and why some failed. */
export function describeRest(
  type: ActionType,
  { credited }: Tally,
  failure?: string,
): string | undefined {
  const credit = `${formatAmount(credited, 6)} BANANAS went to your off-chain balance.`;
  return [type === 'unstake' && credit, failure].filter(Boolean).join(' ') || undefined;
}

type Result = { ok: true; credited_units?: bigint | string } | { ok: false; error: string };

/** One call's results in words: for the activity list, and for the receipt that the server keeps. */
export function describeResults(
  type: ActionType,
  results: readonly Result[],
): { state: 'done' | 'failed'; outcome: { message: string; description?: string } } {
  const credits = results.flatMap((result) =>
    result.ok ? BigInt(result.credited_units ?? 0) : [],
  );
  const description = results.find((result) => !result.ok)?.error;
  if (credits.length === 0) {
    return { state: 'failed', outcome: { message: `${ACTION_NAMES[type]} failed`, description } };
  }
  const tally = { done: credits.length, total: results.length, credited: sumUnits(credits) };
  const isEmpty = type === 'claim' && tally.credited === 0n;
  const message = isEmpty ? 'Nothing to claim' : describeTally(type, tally, results.length > 1);
  return {
    state: 'done',
    outcome: { message, description: describeRest(type, tally, description) },
  };
}
