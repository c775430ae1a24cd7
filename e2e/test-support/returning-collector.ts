import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { signIn } from '@bananas/sandbox/demo/sign-in';
import type { BrowserContextOptions } from '@playwright/test';

const NAME = 'returning';

/** Makes a collector with a pass and 60 NFTs, half of them staked. Gives what their browser has stored. */
export async function createReturningCollector(
  url: string,
): Promise<BrowserContextOptions['storageState']> {
  const assets = [...Object.values(CHILD_TEMPLATES), ...Object.values(LAND_TEMPLATES)].map(
    (template_id) => ({ template_id, count: 5 }),
  );
  const body = JSON.stringify({
    name: NAME,
    bananas: 5000,
    assets: [{ template_id: PASS_TEMPLATE, count: 1 }, ...assets],
  });
  const made = await (await fetch(`${url}/sandbox/accounts`, { method: 'POST', body })).json();
  const { call, token } = await signIn({ url, account: NAME, keys: [made.private_key] });
  const nft_ids = made.asset_ids.filter((_: string, place: number) => place % 2 === 1);
  await call('staking', { action: 'stake', owner: NAME, nft_ids });

  const stored = {
    walletProvider: 'anchor',
    walletAccount: NAME,
    [`walletToken:${NAME}`]: `${Date.now() + 86_400_000} ${token}`,
  };
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  return { cookies: [], origins: [{ origin: url, localStorage }] };
}
