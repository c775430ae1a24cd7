import type { Faults } from './faults';
import type { PackedAction } from './actions';
import type { Chain } from './chain';
import { NodeError } from './node-error';
import { MINTER, TOKEN_CONTRACT, TREASURY } from './system-accounts';

const RAM_QUOTA = 50_000_000;
const ACCOUNT_RAM = 3000;
const CPU_QUOTA = 2_000_000;
const NET_QUOTA = 100_000_000;

/** Nothing is billed: an account has plenty until a fault says that it has none. */
function lacks(chain: Chain, faults: Faults, name: string, resource: 'cpu' | 'ram'): boolean {
  if (name === TREASURY) return faults.isOn(`treasury_out_of_${resource}`);
  if (name === MINTER) return faults.isOn(`minter_out_of_${resource}`);
  return chain.accounts.get(name)?.kind !== 'system' && faults.isOn(`player_out_of_${resource}`);
}

/** These fields of `get_account`. */
export function resourcesOf(chain: Chain, faults: Faults, name: string): object {
  const ramUsed = ACCOUNT_RAM + chain.tables.ramUsedBy(name);
  const cpuUsed = lacks(chain, faults, name, 'cpu') ? CPU_QUOTA : 0;
  return {
    ram_quota: lacks(chain, faults, name, 'ram') ? ramUsed : RAM_QUOTA,
    ram_usage: ramUsed,
    net_weight: '10000000000',
    cpu_weight: '10000000000',
    net_limit: { used: 0, available: NET_QUOTA, max: NET_QUOTA },
    cpu_limit: { used: cpuUsed, available: CPU_QUOTA - cpuUsed, max: CPU_QUOTA },
  };
}

export function checkResources(chain: Chain, faults: Faults, actions: PackedAction[]): void {
  for (const { account, authorization } of actions) {
    for (const { actor } of authorization) {
      if (lacks(chain, faults, actor, 'cpu')) {
        throw new NodeError(
          'tx_cpu_usage_exceeded',
          'billed CPU time (250 us) is greater than the maximum billable CPU time for the transaction (0 us)',
        );
      }
      if (lacks(chain, faults, actor, 'ram')) {
        const has = ACCOUNT_RAM + chain.tables.ramUsedBy(actor);
        const detail = `account ${actor} has insufficient ram; needs ${has + 240} bytes has ${has} bytes`;
        throw new NodeError('ram_usage_exceeded', detail);
      }
      if (actor === TREASURY && account === TOKEN_CONTRACT && faults.isOn('treasury_empty')) {
        const detail = 'assertion failure with message: overdrawn balance';
        throw new NodeError('eosio_assert_message_exception', detail);
      }
    }
  }
}
