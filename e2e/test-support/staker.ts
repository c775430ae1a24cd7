import { signIn } from '@bananas/sandbox/demo/sign-in';
import type { TestSandbox } from './sandbox-controls';

/** A new account that has staked `count` NFTs of a template, and calls functions without a browser. */
export async function createStaker(sandbox: TestSandbox, template_id: number, count: number) {
  const { name, privateKey, assetIds } = await sandbox.createAccount({
    assets: [{ template_id, count }],
  });
  const { call } = await signIn({ url: sandbox.url, account: name, keys: [privateKey] });
  const staked = await call('staking', { action: 'stake', owner: name, nft_ids: assetIds });
  const stakeIds = (staked as { results: { stake: { id: string } }[] }).results.map(
    ({ stake }) => stake.id,
  );
  return { name, assetIds, stakeIds, call };
}
