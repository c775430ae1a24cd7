import { getInfo } from '@bananas/clients/chain/get-info';
import type { Connection } from '@bananas/clients/connection';
import { actionPages } from '@bananas/clients/history/action-pages';
import { getIndexedBlock } from '@bananas/clients/nft-index/get-indexed-block';
import { getTemplate } from '@bananas/clients/nft-index/get-template';
import { MAX_LAG_BLOCKS } from '@bananas/backend/staking/follower-lag';
import { formatDuration } from '@bananas/domain/format-time';
import type { GameCollection } from '@bananas/domain/template-ids';
import { attempt, fail, ok, type Finding } from './finding';

const MAX_HEAD_AGE_SECONDS = 30;
const REPLACE = 'Check the address, or put another host in its place.';

export function connect(...hosts: string[]): Connection {
  return { hosts, retries: 0 };
}

export function checkChainHost(host: string, chainId: string): Promise<Finding[]> {
  const subject = `Chain host ${host}`;
  return attempt(subject, REPLACE, async () => {
    const info = await getInfo(connect(host));
    if (info.chainId !== chainId) {
      const mend = 'Correct the chain id, or list only hosts of the network that it names.';
      return fail(`${subject} serves the chain ${info.chainId}, not ${chainId}`, mend);
    }
    const age = Math.floor((Date.now() - info.head.time) / 1000);
    if (age <= MAX_HEAD_AGE_SECONDS) return ok(`${subject} is on the right chain`);
    const mend = "Put another host in its place, unless this computer's clock is wrong.";
    return fail(`${subject} is ${formatDuration(age)} behind`, mend);
  });
}

/** `head` is undefined when no chain host could say. */
export function checkIndexHost(
  host: string,
  game: GameCollection,
  head?: number,
): Promise<Finding[]> {
  const subject = `Index host ${host}`;
  return attempt(subject, REPLACE, async () => {
    const indexed = await getIndexedBlock(connect(host));
    if (!(await getTemplate(connect(host), game, game.templates.pass))) {
      const mend = "Check the collection's name, and that the host indexes this network.";
      return fail(`${subject} does not know the Breed Pass of ${game.collection}`, mend);
    }
    const lag = (head ?? indexed) - indexed;
    return lag > MAX_LAG_BLOCKS
      ? fail(`${subject} is ${lag} blocks behind`, 'Wait for it to catch up, or replace it.')
      : ok(`${subject} knows the collection`);
  });
}

export function checkHistoryHost(host: string, account: string): Promise<Finding[]> {
  const subject = `History host ${host}`;
  return attempt(subject, `It must be a Hyperion v2 service. ${REPLACE}`, async () => {
    const first = await actionPages(connect(host), { account, after: 0, pageSize: 1 }).next();
    const mend = 'Use a host with the full history of this network: the audit needs all of it.';
    return first.done
      ? fail(`${subject} has no action of ${account}`, mend)
      : ok(`${subject} has the treasury's actions`);
  });
}
