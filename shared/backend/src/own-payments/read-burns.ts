import { findFact, saveFact } from '../chain/chain-facts';
import type { Deps } from '../deps/deps';
import { indexedActionPages } from '@bananas/clients/history/action-pages';
import type { Coverage } from '@bananas/clients/history/coverage';
import type { PastAction } from '@bananas/clients/history/past-action';
import type { Feed } from './feeds';

/** Short, because one host that hangs holds up the round. */
export const TIMEOUT_MS = 4000;
const BURNS_PER_ROUND = 500;
/** A history service may index a block's actions after later ones. */
const OVERLAP_MS = 5000;

/** Every payment that one history host lists after `from`, up to `until`, has been settled. */
export interface Cursor {
  from: number;
  until: number;
  /** How many blocks the host lacked. */
  missing: number;
}

export interface Reading {
  url: string;
  cursor: Cursor;
  /** Where the host's history begins. */
  begins: number;
  /** The feed's actions after the cursor, oldest first. */
  burns: PastAction[];
  /** The time up to which they are all that the host has. */
  reaches: number;
}

function keyOf(feed: Feed, url: string): string {
  return `${feed.name} listed by ${url}`;
}

export async function findCursor(
  { db }: Deps,
  feed: Feed,
  url: string,
): Promise<Cursor | undefined> {
  return (await findFact<Cursor>(db, keyOf(feed, url)))?.value;
}

export function saveCursor(
  { db, clock }: Deps,
  feed: Feed,
  url: string,
  value: Cursor,
): Promise<void> {
  return saveFact(db, keyOf(feed, url), { value, readAt: clock.real() });
}

/** Reads on from this host's own cursor, or afresh from `since` if it may have more than it had. */
export async function readBurns(
  deps: Deps,
  feed: Feed,
  coverage: Coverage,
  since: number,
): Promise<Reading> {
  const { from: begins, until, missing } = coverage;
  const host = { ...coverage.host, timeoutMs: TIMEOUT_MS };
  const [url] = host.hosts;

  const start = Math.max(since, begins);
  const kept = await findCursor(deps, feed, url);
  const goesOn = kept && kept.from <= start && start <= kept.until && kept.missing <= missing;
  const cursor = { ...(goesOn ? kept : { from: start, until: start }), missing };

  const burns: PastAction[] = [];
  let reaches = until - OVERLAP_MS;
  const query = { ...feed.query, after: cursor.until + 1 };
  for await (const page of indexedActionPages(host, query)) {
    if (burns.push(...page) < BURNS_PER_ROUND) continue;
    reaches = Math.min(reaches, Math.max(...page.map(({ time }) => time)) - 1);
    break;
  }
  return { url, cursor, begins, burns, reaches };
}
