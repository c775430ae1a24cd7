import { signIn } from '@bananas/sandbox/demo/sign-in';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { TestSandbox } from './sandbox-controls';

const PACK_TEMPLATE = 898447;

/** 40 NFTs and no BANANAS. The eight Lands have been staked for two days, and are never claimed. */
export async function createCollector(sandbox: TestSandbox, name?: string) {
  const { privateKey, ...made } = await sandbox.createAccount({
    name,
    assets: [
      { template_id: LAND_TEMPLATES.epic, count: 8 },
      { template_id: PACK_TEMPLATE, count: 3 },
      { template_id: PASS_TEMPLATE, count: 1 },
      { template_id: CHILD_TEMPLATES.common, count: 16 },
      { template_id: CHILD_TEMPLATES.rare, count: 10 },
      { template_id: CHILD_TEMPLATES.mythic, count: 2 },
    ],
  });
  const { call } = await signIn({ url: sandbox.url, account: made.name, keys: [privateKey] });
  await call('staking', { action: 'stake', owner: made.name, nft_ids: made.assetIds.slice(0, 8) });
  await sandbox.advanceDays(2);
  return { ...made, call };
}
