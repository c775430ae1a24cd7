import { chainTime } from '../chain/blocks';
import type { Chain } from '../chain/chain';
import { CHAIN_ID } from '../chain/system-accounts';
import type { Faults } from '../chain/faults';

/** Block 1 has no actions, so a full history begins here. */
const FIRST_BLOCK = 2;

/** What one history host holds. */
export interface Indexed {
  first: number;
  last: number;
  missing: number;
  has: (block: number) => boolean;
}

export function indexedBlocks(chain: Chain, faults: Faults, isFirstHost: boolean): Indexed {
  const own: Faults['since'] = (name) => (isFirstHost ? faults.since(name) : undefined);
  const stalled = [faults.since('history_stalled'), own('history_host_stalled')];
  const last = Math.min(chain.view().head, ...stalled.map((view) => view?.head ?? Infinity));
  const first = own('history_host_partial')?.head ?? FIRST_BLOCK;
  const lastBeforeGap = own('history_host_gap')?.head ?? last;
  return {
    first,
    last,
    missing: Math.max(last - lastBeforeGap - 1, 0),
    has: (block) => block >= first && block <= last && (block <= lastBeforeGap || block === last),
  };
}

/** Every status stays "OK" when the indexer has stopped: only the numbers tell. */
export function healthReply(chain: Chain, { first, last, missing }: Indexed): object {
  const { head } = chain.view();
  const node = {
    head_block_num: head,
    head_block_time: chainTime(chain.blocks.timeOf(head)),
    last_irreversible_block: chain.finalAt(head),
    chain_id: CHAIN_ID,
  };
  const index = {
    head_offset: head - last,
    first_indexed_block: first,
    last_indexed_block: last,
    total_indexed_blocks: last - first - missing,
    missing_blocks: missing,
  };
  return {
    version: 'sandbox',
    health: [
      { service: 'RabbitMq', status: 'OK' },
      { service: 'NodeosRPC', status: 'OK', service_data: node },
      { service: 'Elasticsearch', status: 'OK', service_data: index },
    ],
  };
}
