import { type Deps, Refusal } from '@bananas/backend';
import type { ScanRow, ScanWalletRequest } from '../contract/scanner';
import { accountExists, readHoldings } from './ask-chain';
import { scanNfts } from './scan-nfts';
import { unlessUnavailable } from './unless-unavailable';
import type * as v from 'valibot';

function newestFirst(a: string, b: string): number {
  return b.length - a.length || (a < b ? 1 : -1);
}

export async function scanWallet(
  deps: Deps,

  { wallet, include_inactive, require_account }: v.InferOutput<typeof ScanWalletRequest>,
): Promise<ScanRow[]> {
  const staked = await deps.db.query<{ nft_id: string }>(
    'select nft_id from game.stake_records where owner = $1 and (ended_at is null or $2)',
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
  const rows = await scanNfts(deps, [...ids].toSorted(newestFirst), held);
  return include_inactive ? rows : rows.filter(({ status }) => status !== 'Not Staked');
}
