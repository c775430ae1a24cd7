import { getTableRows, type TableRows } from './get-table-rows';
import type { Connection } from '../connection';
import { Digits, Integer } from '../reply-values';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import * as v from 'valibot';
import { withCurrentHost } from './with-current-host';

const PAGE = 1000;

const OwnedAsset = v.object({
  asset_id: Digits,
  collection_name: v.string(),
  /** -1 when it has none. */
  template_id: Integer,
});
export type OwnedAsset = v.InferOutput<typeof OwnedAsset>;

function readPage(
  chain: Connection,
  owner: string,
  range: { lowerBound?: string | undefined; upperBound?: string | undefined; limit: number },
): Promise<TableRows<OwnedAsset>> {
  return getTableRows(
    chain,
    { code: NFT_CONTRACT, scope: owner, table: 'assets', ...range },
    OwnedAsset,
  );
}

/** Which of these ids the chain says that `owner` holds. Pages skip over what lies between them. */
export async function findOwned(
  chain: Connection,
  owner: string,
  ids: readonly string[],
): Promise<Map<string, OwnedAsset>> {
  const wanted = new Set(ids);
  const owned = new Map<string, OwnedAsset>();
  let left = [...wanted].map(BigInt).toSorted((a, b) => (a < b ? -1 : 1));
  while (left.length > 0) {
    const { rows, nextKey } = await readPage(chain, owner, {
      lowerBound: String(left[0]),
      upperBound: String(left.at(-1)),
      limit: Math.min(left.length * 10, PAGE),
    });
    for (const row of rows) if (wanted.has(row.asset_id)) owned.set(row.asset_id, row);
    left = nextKey === undefined ? [] : left.filter((id) => id >= BigInt(nextKey));
  }
  return owned;
}

/** The same from one host, with its head block just before: the answer reflects at least that one. */
export function readOwnership(
  chain: Connection,
  owner: string,
  ids: readonly string[],
): Promise<{ block: number; owned: Map<string, OwnedAsset> }> {
  return withCurrentHost(chain, async (host, { head }) => ({
    block: head.number,
    owned: await findOwned(host, owner, ids),
  }));
}

/** The tokens locked in an NFT, such as `1.00000000 WAX`. Undefined when `owner` does not hold it. */
export async function getBackedTokens(
  chain: Connection,
  owner: string,
  id: string,
): Promise<string[] | undefined> {
  const range = { lowerBound: id, upperBound: id, limit: 1 };
  const { rows } = await getTableRows(
    chain,
    { code: NFT_CONTRACT, scope: owner, table: 'assets', ...range },
    v.object({ backed_tokens: v.array(v.string()) }),
  );
  return rows[0]?.backed_tokens;
}

/** All that `owner` holds, of every collection, oldest first. */
export async function* allOwned(chain: Connection, owner: string): AsyncGenerator<OwnedAsset> {
  let lowerBound: string | undefined;
  do {
    const { rows, nextKey } = await readPage(chain, owner, { lowerBound, limit: PAGE });
    yield* rows;
    lowerBound = nextKey;
  } while (lowerBound !== undefined);
}
