import { ListAnswer } from '../../contract/staking';
import { giveHeadStart } from '@bananas/clients/inventory/head-start';
import { callFunction, FOLLOWS_HOLDINGS } from '@bananas/host';
import type { QueryClient, UseQueryOptions } from '@tanstack/react-query';
import { powerWith } from '../../contract/projection';
import { toSeconds, type ActiveStake } from './active-stake';
import { mergeAnswer } from './merge-answer';
import { readClock, type ClockOffset } from './server-clock';
import type { Sums } from './totals';

const FIRST_ROWS = 24;
const STALE_MS = 15_000;
/** Rewards tick in the browser, so a poll only finds what was done elsewhere. */
const REFRESH_MS = 60_000;

/** What the server tells of all the stakes with the first few. */
export interface Overview {
  /** The staked NFTs at either end of the order of ids, outermost first. */
  highestNftIds: readonly string[];
  lowestNftIds: readonly string[];
  middle: ListAnswer['middle'];
  /** As the server gave them, so only true while `stakes` has not been touched. */
  sums: (Sums & { stakes: readonly ActiveStake[] }) | undefined;
}

export interface StakeList {
  /** Newest first. */
  stakes: readonly ActiveStake[];
  /** How many stakes are still to be loaded. */
  missing: number;
  /** Set while some are missing. */
  overview: Overview | undefined;
  /** The last whole answer that `stakes` rests on. The next one has only what changed since. */
  cursor: string | undefined;
  /** Set while `stakes` is all that the server holds under this version. */
  version: string | undefined;
  /** Claimed and not yet withdrawn. */
  balance: bigint;
  minWithdrawal: bigint;
  /** The staked parents' real power, which may be under the floor. */
  power: number;
  /** The share of it that was in `stakes` then. */
  ownPower: number;
  /** With the stakes and unstakes since. Rates go by this, and rewards so far by `power`. */
  powerNow: number;
  clock: ClockOffset;
}

/** The totals of a list that is still loading, unless an action has changed it since. */
export function serverSums({ overview, stakes }: StakeList): Sums | undefined {
  return overview?.sums?.stakes === stakes ? overview.sums : undefined;
}

export function stakeListKey(account: string): string[] {
  return ['staking', 'stakes', account];
}

/** The shell empties the cache when an account leaves. Work in progress must then stop. */
export function hasDisconnected(queries: QueryClient, account: string): boolean {
  return queries.getQueryData(stakeListKey(account)) === undefined;
}

function toOverview(answer: ListAnswer, stakes: readonly ActiveStake[]): Overview {
  const { totals } = answer;
  return {
    highestNftIds: answer.highest_nft_ids,
    lowestNftIds: answer.lowest_nft_ids,
    middle: answer.middle,
    sums: totals && {
      stakes,
      at: toSeconds(answer.now),
      pending: totals.pending_tokens_units,
      perDay: totals.per_day_now_units,
      perHour: totals.per_hour_now_units,
    },
  };
}

function askForList(body: object, signal: AbortSignal): Promise<ListAnswer> {
  return callFunction('staking', { body: { action: 'list', ...body }, answer: ListAnswer, signal });
}

/** The stakes after the first page. Whatever changes meanwhile comes with that page's cursor. */
async function fetchOlder(
  owner: string,
  first: ListAnswer,
  signal: AbortSignal,
): Promise<ActiveStake[]> {
  const older: ActiveStake[] = [];
  for (let page = first; page.next;) {
    page = await askForList({ owner, before: page.next }, signal);
    older.push(...mergeAnswer(undefined, page));
  }
  return older;
}

async function fetchList(
  owner: string,
  signal: AbortSignal,
  { known, limit }: { known?: StakeList; limit?: number },
): Promise<StakeList> {
  const body = { owner, known_version: known?.version, since: known?.cursor, limit };
  const answer = await askForList(body, signal);
  const newest = mergeAnswer(known, answer);
  const stakes = answer.next ? newest.concat(await fetchOlder(owner, answer, signal)) : newest;
  // Later pages lack the stakes that have ended since the first was counted.
  const missing = answer.next ? 0 : answer.count - stakes.length;
  // What was changed here meanwhile can disagree with the server, and only a whole list corrects that.
  if (known?.cursor && missing !== 0) {
    return fetchList(owner, signal, { known: { ...known, version: undefined, cursor: undefined } });
  }
  return {
    stakes,
    missing,
    overview: missing === 0 ? undefined : toOverview(answer, stakes),
    cursor: missing === 0 ? answer.cursor : undefined,
    version: missing === 0 ? answer.version : undefined,
    balance: answer.pending_units,
    minWithdrawal: answer.min_withdrawal_units,
    power: answer.parent_power,
    ownPower: powerWith(0, stakes),
    powerNow: answer.parent_power,
    clock: readClock(answer.now, known?.clock),
  };
}

export function stakeListQuery(account: string): UseQueryOptions<StakeList> {
  return {
    queryKey: stakeListKey(account),
    queryFn: async ({ client, queryKey, signal }) => {
      let known = client.getQueryData<StakeList>(queryKey);
      if (!known) {
        known = await fetchList(account, signal, { limit: FIRST_ROWS });
        if (known.missing === 0) return known;
        client.setQueryData(queryKey, known);
        await giveHeadStart(known.missing);
      }
      return fetchList(account, signal, { known });
    },
    staleTime: ({ state }) => (state.data?.version ? STALE_MS : 0),
    refetchInterval: REFRESH_MS,
    // A phone's timers stand still while it sleeps, so the clock must be read again.
    refetchOnWindowFocus: 'always',
    // A refunded order changes the balance from another remote.
    meta: FOLLOWS_HOLDINGS,
    structuralSharing: false,
  };
}
