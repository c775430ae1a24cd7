import { type Deps, handleCall, withinShare } from '@bananas/backend';
import { SCAN_ASSETS_CALL, SCAN_WALLET_CALL } from '../../contract/scanner';
import { scanNfts } from '../scan-nfts';
import { scanWallet } from '../scan-wallet';

/** Of the chain hosts, for all scans together. One address gets a third of that. */
const SHARE = 0.1;

function forScan(deps: Deps): Deps {
  return withinShare(withinShare(deps, `scans:${deps.caller}`, SHARE / 3), 'scans', SHARE);
}

export default [
  handleCall(SCAN_WALLET_CALL, (payload, deps) => scanWallet(forScan(deps), payload)),
  handleCall(SCAN_ASSETS_CALL, ({ asset_ids }, deps) =>
    scanNfts(forScan(deps), [...new Set(asset_ids)]),
  ),
];
