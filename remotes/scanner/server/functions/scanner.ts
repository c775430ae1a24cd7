import { ScanAnswer, ScanAssetsRequest, ScanWalletRequest } from '../../contract/scanner';
import type { Handler } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { withinShare } from '@bananas/backend/http/host-share';
import { callerAddress } from '@bananas/backend/http/rate-limit';
import { readBody } from '@bananas/backend/http/read-body';
import { Refusal } from '@bananas/backend/http/refusal';
import { scanNfts } from '../scan-nfts';
import { scanWallet } from '../scan-wallet';

/** Of the chain hosts, for all scans together. One address gets a third of that. */
const SHARE = 0.1;

const scanner: Handler = async (request, given) => {
  const mode = /\/scanner\/scan\/(\w+)\/?$/.exec(new URL(request.url).pathname)?.[1];
  const caller = callerAddress(request);
  const deps = withinShare(withinShare(given, `scans:${caller}`, SHARE / 3), 'scans', SHARE);
  if (mode === 'wallet') {
    const payload = await readBody(request, ScanWalletRequest);
    return answer(ScanAnswer, await scanWallet(deps, caller, payload));
  }
  if (mode === 'assets') {
    const { asset_ids } = await readBody(request, ScanAssetsRequest);
    return answer(ScanAnswer, await scanNfts(deps, caller, [...new Set(asset_ids)]));
  }
  throw new Refusal(404, 'function_not_found', 'Call scanner/scan/wallet or scanner/scan/assets.');
};

export default scanner;
