import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { ToSign } from '@bananas/domain/wire/signing';
import { transferAction } from '../chain/actions';
import { describeTemplate } from '../collection/read-collection';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import type { Job } from './jobs';

const MEMO_PREFIXES = { withdrawal: 'Bananas withdrawal ', burn: 'Bananas fee burn ' };

export function jobIdInMemo(memo: unknown): string | undefined {
  const text = String(memo);
  const prefix = Object.values(MEMO_PREFIXES).find((each) => text.startsWith(each));
  const id = prefix ? text.slice(prefix.length) : '';
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(id) ? id : undefined;
}

export function isFeeBurn(memo: unknown): boolean {
  return String(memo).startsWith(MEMO_PREFIXES.burn);
}

export async function payoutAction(deps: Deps, job: Job): Promise<ToSign> {
  const { TREASURY_ACCOUNT, MINTER_ACCOUNT, HOT_PERMISSION, COLLECTION } = deps.settings;
  if (job.kind !== 'mint') {
    const transfer = { from: TREASURY_ACCOUNT, to: job.account, amount: job.amount };
    return transferAction(
      deps.settings,
      { ...transfer, memo: MEMO_PREFIXES[job.kind] + job.id },
      HOT_PERMISSION,
    );
  }

  const template = await describeTemplate(deps, job.template_id);
  if (!template) {
    throw new Refusal(503, 'template_missing', `Template ${job.template_id} is not on chain.`);
  }
  return {
    account: NFT_CONTRACT,
    name: 'mintasset',
    authorization: [{ actor: MINTER_ACCOUNT, permission: HOT_PERMISSION }],
    data: {
      authorized_minter: MINTER_ACCOUNT,
      collection_name: COLLECTION,
      schema_name: template.schema,
      template_id: job.template_id,
      new_asset_owner: job.account,
      immutable_data: [],
      mutable_data: [],
      tokens_to_back: [],
    },
  };
}
