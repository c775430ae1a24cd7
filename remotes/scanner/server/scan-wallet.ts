import type { ScanRow, ScanWalletRequest } from '../contract/scanner';
import type * as v from 'valibot';
import type { Deps } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';
import { accountExists, readHoldings } from './ask-chain';
import { unlessUnavailable } from './unless-unavailable';
import { scanNfts } from './scan-nfts';

function newestFirst(a: string, b: string): number {
  return b.length - a.length || (a < b ? 1 : -1);
}

export async function scanWallet(
  deps: Deps,
  caller: string,
  { wallet, include_inactive, require_account }: v.InferOutput<typeof ScanWalletRequest>,
): Promise<ScanRow[]> {
  const staked = await deps.db.query<{ nft_id: string }>(
    'select nft_id from game.stakes where owner = $1 and (ended_at is null or $2)',
    [wallet, include_inactive],
  );
  const held = include_inactive ? await readHoldings(deps, wallet) : undefined;
  const ids = new Set([...staked.map(({ nft_id }) => nft_id), ...(held?.keys() ?? [])]);
  if (
    require_account &&
    ids.size === 0 &&
    (await unlessUnavailable(accountExists(deps, wallet))) === false
  ) {
    const message = `The wallet ${wallet} does not exist on WAX. Check its spelling.`;
    throw new Refusal(404, 'wallet_not_found', message);
  }
  const rows = await scanNfts(deps, caller, [...ids].toSorted(newestFirst), held);
  return include_inactive ? rows : rows.filter(({ status }) => status !== 'Not Staked');
}
