import { randomInt } from 'node:crypto';
import { DAY_SECONDS } from '@bananas/domain/time';
import type { Sandbox } from '@bananas/sandbox/start-sandbox';

interface NewAccount {
  name?: string;
  bananas?: number | string;
  assets?: { template_id: number; count: number }[];
  cloudWallet?: boolean;
  keyKind?: 'K1' | 'R1' | 'WA';
  permission?: string;
  links?: { account: string; action?: string }[];
}

export type TestSandbox = ReturnType<typeof withControls>;

/** Adds the sandbox's public calls, and reads of its chain, to a running sandbox. */
export function withControls(sandbox: Sandbox) {
  async function post(call: string, body: object) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${sandbox.url}/sandbox/${call}`, request);
    if (!response.ok) throw new Error(`${call}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  return {
    ...sandbox,
    /** The name is random unless given, because the tests of a worker share one sandbox. */
    createAccount: async ({ name = randomName(), ...holdings }: NewAccount = {}) => {
      const made = await post('accounts', { name, ...holdings });
      return { name, privateKey: made.private_key as string, assetIds: made.asset_ids as string[] };
    },
    advanceDays: (days: number) => post('clock', { advance: days * DAY_SECONDS }),
    freezeClock: (frozen = true) => post('clock', { frozen }),
    setFaults: (faults: Record<string, boolean>) => post('faults', faults),
    /** An account's BANANAS on chain, in units. */
    balanceOf: async (account: string) => sandbox.world.balanceOf(account),
    /** The ids of the NFTs that an account holds on chain, oldest first. */
    assetsOf: async (account: string) => sandbox.world.assetsOf(account),
  };
}

function randomName() {
  return String.fromCharCode(...Array.from({ length: 12 }, () => 97 + randomInt(26)));
}
