import * as v from 'valibot';
import type { Connection } from '../connection';
import { Digits } from '../reply-values';
import { queryIndex, SAFE_PAGE_SIZE } from './query-index';

const TransferRows = v.array(
  v.object({ assets: v.array(v.object({ asset_id: Digits, owner: v.nullable(v.string()) })) }),
);

/** The ids in an account's latest transfers that have not come back to it. */
export async function getSentAssets(
  index: Connection,
  { collection, sender, transfers }: { collection: string; sender: string; transfers: number },
): Promise<string[]> {
  const limit = Math.min(transfers, SAFE_PAGE_SIZE);
  const query = { collection_name: collection, sender, order: 'desc', limit };
  const rows = await queryIndex(index, 'transfers', query, TransferRows);
  // A transfer's assets are as they stand today, not as they were then.
  return rows
    .flatMap(({ assets }) => assets)
    .filter(({ owner }) => owner !== sender)
    .map(({ asset_id }) => asset_id);
}
