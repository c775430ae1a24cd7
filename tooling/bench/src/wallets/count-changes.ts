import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_SECONDS } from '@bananas/domain/time';
import type { Sandbox } from '@bananas/sandbox/start-sandbox';
import { ListAnswer } from '@bananas/staking/contract/staking';
import * as v from 'valibot';
import type { BenchSite } from '../with-site';
import { type LargeWallet, stakeSome } from './large-wallet';
import { ACTIVE_STAKES } from './lists';
import { callsOf, refreshBytes, timeLoad, withListPage } from './open-list';

export const CHANGES = ['one stake', 'one claim', 'one sale', 'another player’s stake'] as const;
type Change = (typeof CHANGES)[number];

async function firstPage({ call, name }: LargeWallet): Promise<ListAnswer> {
  return v.parse(ListAnswer, await call('staking', { action: 'list', owner: name, limit: 1 }));
}

function changesOf(
  sandbox: Sandbox,
  wallet: LargeWallet,
  rival: LargeWallet,
): Record<Change, () => Promise<unknown>> {
  const [nftId = '', stake_id] = [...wallet.staked][wallet.staked.size >> 1] ?? [];
  return {
    'one stake': () => stakeSome(sandbox, wallet, () => true),
    'one claim': () => {
      sandbox.world.clock.advance(HOUR_SECONDS);
      return wallet.call('staking', { action: 'claim', stake_id });
    },
    'one sale': async () => {
      sandbox.world.transferAssets(wallet.name, rival.name, [nftId]);
      wallet.staked.delete(nftId);
      while ((await firstPage(wallet)).count > wallet.staked.size) await sleep(200);
    },
    'another player’s stake': () => {
      // A wallet's last NFTs are parents, so this moves the rate.
      const next = rival.nftIds.length - 1 - rival.staked.size;
      return stakeSome(sandbox, rival, (place) => place === next);
    },
  };
}

/** The bytes with which an open page learns of each change. All but one of the NFTs are staked. */
export function countChangeBytes(
  site: BenchSite,
  wallet: LargeWallet,
  rival: LargeWallet,
): Promise<Map<Change, number>> {
  return withListPage(site, ACTIVE_STAKES, async (page) => {
    await callsOf(page, () => timeLoad(page, ACTIVE_STAKES, wallet.name));
    const changes = changesOf(site.sandbox, wallet, rival);
    const bytes = new Map<Change, number>();
    for (const name of CHANGES) {
      // Starts the page's own timer afresh, so that it does not take the change first.
      await refreshBytes(page);
      const before = await firstPage(wallet);
      await changes[name]();
      if ((await firstPage(wallet)).version === before.version) {
        throw new Error(`${name} changed nothing in the list.`);
      }
      bytes.set(name, await refreshBytes(page));
      const tab = `Staked (${wallet.staked.size.toLocaleString('en-US')})`;
      await page.getByText(tab).waitFor();
    }
    return bytes;
  });
}
