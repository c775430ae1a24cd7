import { loadServerCode } from './load-server-code';
import { createBackend } from '@bananas/backend/backend';
import { DAY_SECONDS } from '@bananas/domain/time';
import { COSIGNER } from '../chain/system-accounts';
import type { World } from '../world/world';
import { DEMO_ACCOUNTS } from '../demo/demo-accounts';
import { signIn } from '../demo/sign-in';

/** A day past the lock. */
const STAKE_AGE_MS = 31 * DAY_SECONDS * 1000;

/** Safe to run again after an interruption: accounts are kept, and an NFT is staked only once. */
export async function seedDemoAccounts(
  world: World,
  url: string,
  backendParts: Parameters<typeof createBackend>[1],
): Promise<void> {
  const existing = world.accounts().map(({ name }) => name);
  for (const account of DEMO_ACCOUNTS) {
    if (!existing.includes(account.name)) world.createAccount(account);
  }

  // The real handlers, on a clock set back, make old stakes while the game's date stays today's.
  const clock = { real: () => world.clock.real(), game: () => world.clock.game() - STAKE_AGE_MS };
  const backend = createBackend(await loadServerCode(), { ...backendParts, clock });
  const fetch = (to: string, init?: RequestInit): Promise<Response> =>
    to.includes('/functions/') ? backend.handle(new Request(to, init)) : world.fetch(to, init);

  for (const { name, staked, cloudWallet } of DEMO_ACCOUNTS.filter(
    (account) => account.staked > 0,
  )) {
    const signers = cloudWallet ? [name, COSIGNER] : [name];
    const keys = signers.flatMap((signer) => world.privateKeyOf(signer) ?? []);
    const player = await signIn({ url, account: name, keys, fetch });
    const nftIds = world.assetsOf(name).slice(0, staked);
    await player.call('staking', { action: 'stake', owner: name, nft_ids: nftIds });
  }
}
