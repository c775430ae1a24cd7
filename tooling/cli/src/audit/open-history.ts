import { type Coverage, surveyHistory, uncovered } from '@bananas/clients/history/coverage';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { formatCount } from '@bananas/domain/text/format-count';
import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps/deps';

/** The history hosts that an audit can go by. */
export interface WholeHistory {
  hosts: Coverage[];
  /** When the game began. */
  since: number;
  /** Nothing in a later block can be called missing. */
  lastBlock: number;
}

function describeGap({ host, missing }: Coverage): string {
  return `History host ${host.hosts[0]} lacks ${formatCount(missing)} blocks`;
}

/**
 * Passes over hosts that are behind or begin after the game did. A host does not say where its gaps
 * are, so one that has any needs a second to fill them.
 */
export async function openHistory({ db, history, settings }: Deps): Promise<WholeHistory> {
  const { began } = await queryOne<{ began: Date }>(
    db,
    `select least(installed_at, (select min(created_at) from game.orders),
       (select min(created_at) from game.jobs)) as began from game.controls`,
  );
  const since = began.getTime();
  const { current, failures } = await surveyHistory(history, settings.CHAIN_ID);
  const hosts = current.filter(({ from }) => from <= since);
  if (hosts.length > 1 || hosts[0]?.missing === 0) {
    return { hosts, since, lastBlock: Math.min(...hosts.map(({ last }) => last)) };
  }
  const causes = [
    ...failures.map((error) => errorMessage(error)),
    ...(hosts.length > 0 ? hosts.map(describeGap) : [uncovered(since).message]),
  ];
  throw new CodedError(
    'history_partial',
    `It is not known whether the ledger agrees with the chain. ${causes.join('. ')}. Add a host with the full history to HISTORY_HOSTS.`,
  );
}

/** What any of the hosts lists, each thing once. */
export async function readFromAll<Item>(
  { hosts }: WholeHistory,
  pagesOf: (host: Coverage) => AsyncIterable<Item[]>,
  keyOf: (item: Item) => string,
): Promise<Item[]> {
  const items = new Map<string, Item>();
  for (const host of hosts) {
    for await (const page of pagesOf(host)) for (const item of page) items.set(keyOf(item), item);
  }
  return [...items.values()];
}
