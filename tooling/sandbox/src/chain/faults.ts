import { CodedError } from '@bananas/domain/errors';
import type { View } from './chain';

export const FAULT_DESCRIPTIONS = {
  chain_down: 'Every chain host answers 503.',
  chain_host_down: 'The first chain host answers 503; the second works.',
  chain_host_behind: 'The first chain host stops following the chain, and passes nothing on.',
  chain_host_stalled: 'The first chain host stopped following the chain two minutes ago.',
  chain_host_empty_blocks: 'The first chain host serves blocks without their transactions.',
  chain_forgets_blocks: 'Every chain host keeps only its last four final blocks.',
  chain_host_failure_limit:
    'The first chain host refuses every transaction: "exceeded failure limit for account".',
  chain_host_deadline: 'The first chain host refuses every transaction: it took too long there.',
  chain_deadline: 'Every chain host refuses every transaction: it took too long there.',
  chain_rate_limit: 'Every chain host answers 429, and asks for a wait of three seconds.',
  asset_id_race: "A stranger's mint lands first, and takes the asset id in a node's reply.",
  lose_broadcast_reply: 'A transaction lands, but its sender gets a gateway timeout.',
  drop_broadcast: 'A node accepts a transaction, which then reaches no block.',
  fork: 'A transaction gets into a block, which a fork replaces before it is final.',
  short_table_pages: 'A node gives three table rows at a time.',
  treasury_empty: 'The treasury has no BANANAS.',
  treasury_out_of_cpu: 'The treasury has no CPU left.',
  treasury_out_of_ram: 'The treasury has no RAM left.',
  minter_out_of_cpu: 'The minter has no CPU left.',
  minter_out_of_ram: 'The minter has no RAM left.',
  player_out_of_cpu: 'Players have no CPU left.',
  player_out_of_ram: 'Players have no RAM left.',
  index_down: 'Every NFT index host answers 503.',
  index_host_down: 'The first NFT index host answers 503; the second works.',
  index_lag: 'The NFT index stops following the chain.',
  index_host_behind: 'The first NFT index host stops following the chain; the second keeps up.',
  index_lies: 'The NFT index names the previous owner of an NFT that was transferred.',
  index_slow: 'Every NFT index query times out with 408.',
  index_rate_limit: 'Every NFT index query is refused with 429.',
  index_mirror_rate_limit: 'The second NFT index host answers 429; the first works.',
  index_quota: 'Each NFT index host allows 240 queries a minute, as public ones do.',
  index_host_fails_part_way: 'The first NFT index host gives the first page of a list, then 429.',
  index_no_transfers: 'Every NFT index host looks healthy, but lists no transfer.',
  index_host_no_transfers: 'The first NFT index host lists no transfer; the second does.',
  index_caps_limit: 'Every NFT index host answers 400 to a limit above 100.',
  index_cuts_pages: 'Every NFT index host gives at most 100 rows, whatever limit is asked.',
  history_down: 'The history service answers 503.',
  history_stalled: 'The indexer of every history host stops. The hosts still answer 200.',
  history_host_stalled: 'The indexer of the first history host stops; the second keeps up.',
  history_host_partial: 'The first history host drops all that it has indexed so far.',
  history_host_gap: 'The first history host keeps up, but loses every block after indexing it.',
  history_404: 'The history service knows no transaction.',
  ipfs_retired: 'The IPFS gateway answers 429 to everything, as retired ones do.',
  relay_down: "Anchor's relay cannot be reached.",
  provider_fee: 'The resource provider asks for a fee.',
  provider_refuses: 'The resource provider declines to pay for a transaction.',
  provider_hangs: 'The resource provider never answers.',
  provider_down: 'The resource provider answers 502.',
  wombat_missing: 'Wombat is not installed in pages that have not used it yet.',
  wallet_broadcasts: 'A wallet broadcasts what it signs, although it was asked not to.',
  cloud_wallet_tampers: 'The Cloud Wallet adds a transfer that nobody asked for.',
};

export type FaultName = keyof typeof FAULT_DESCRIPTIONS;

export interface Faults {
  isOn: (name: FaultName) => boolean;
  /** The chain as it was when the fault was switched on. */
  since: (name: FaultName) => View | undefined;
  /** Changes nothing if any name is unknown. */
  set: (switches: Readonly<Record<string, boolean>>) => void;
  clear: () => void;
  list: () => { name: string; description: string; on: boolean }[];
}

/** Faults are not saved: a restart switches them all off. */
export function createFaults(view: () => View): Faults {
  const active = new Map<string, View>();
  return {
    isOn: (name) => active.has(name),
    since: (name) => active.get(name),
    set(switches) {
      const stray = Object.keys(switches).find((name) => !Object.hasOwn(FAULT_DESCRIPTIONS, name));
      if (stray !== undefined) {
        const message = `There is no fault ${stray}. Try: ${Object.keys(FAULT_DESCRIPTIONS).join(', ')}`;
        throw new CodedError('unknown_fault', message, { status: 400 });
      }
      for (const [name, on] of Object.entries(switches)) {
        if (on) active.set(name, active.get(name) ?? view());
        else active.delete(name);
      }
    },
    clear: () => active.clear(),
    list: () =>
      Object.entries(FAULT_DESCRIPTIONS).map(([name, description]) => ({
        name,
        description,
        on: active.has(name),
      })),
  };
}
