import { getInfo } from '@bananas/clients/chain/get-info';
import type { Connection } from '@bananas/clients/connection';
import { getIndexedBlock } from '@bananas/clients/nft-index/get-indexed-block';
import { getTemplate } from '@bananas/clients/nft-index/get-template';
import { queryIndex } from '@bananas/clients/nft-index/query-index';
import type { GameCollection } from '@bananas/domain/nfts/template-ids';
import { formatDuration } from '@bananas/domain/text/format-time';
import { MAX_LAG_BLOCKS } from '@bananas/staking/contract/follower-lag';
import { attempt, fail, type Finding, ok } from './finding';
import * as v from 'valibot';

const MAX_HEAD_AGE_SECONDS = 30;
export const REPLACE = 'Check the address, or put another host in its place.';

export function connect(...hosts: string[]): Connection {
  return { hosts, retries: 0 };
}

export function checkChainHost(host: string, chainId: string): Promise<Finding[]> {
  const subject = `Chain host ${host}`;
  return attempt(subject, REPLACE, async () => {
    const info = await getInfo(connect(host));
    if (info.chainId !== chainId) {
      const remedy = 'Correct the chain id, or list only hosts of the network that it names.';
      return fail(`${subject} serves the chain ${info.chainId}, not ${chainId}`, remedy);
    }
    const age = Math.floor((Date.now() - info.head.time) / 1000);
    if (age <= MAX_HEAD_AGE_SECONDS) return ok(`${subject} is on the right chain`);
    const remedy = "Put another host in its place, unless this computer's clock is wrong.";
    return fail(`${subject} is ${formatDuration(age)} behind`, remedy);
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
      const remedy = "Check the collection's name, and that the host indexes this network.";
      return fail(`${subject} does not know the Breed Pass of ${game.collection}`, remedy);
    }
    // Of any collection: a new one may have none yet, but a whole network has.
    const transfers = await queryIndex(
      connect(host),
      'transfers',
      { limit: 1 },
      v.array(v.unknown()),
    );
    if (transfers.length === 0) {
      const remedy = 'Use a host that runs with store_transfers on: staking follows sales there.';
      return fail(`${subject} lists no transfers`, remedy);
    }
    const lag = (head ?? indexed) - indexed;
    return lag > MAX_LAG_BLOCKS
      ? fail(`${subject} is ${lag} blocks behind`, 'Wait for it to catch up, or replace it.')
      : ok(`${subject} knows the collection, and lists transfers`);
  });
}
