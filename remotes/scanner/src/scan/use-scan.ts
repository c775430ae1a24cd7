import { isAccountName } from '@bananas/domain/wire/values';
import { toast, useNavigate, useSearchParams } from '@bananas/host';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { runScan, whyScanFailed } from './run-scan';
import type { AssetsScan, Findings, Scan, ScanProgress, WalletScan } from './run-scan';
import { readScanAddress, toScanAddress } from './scan-address';

export interface Scanner {
  /** What the page's address asks for. */
  linked: WalletScan;
  scan: Scan | undefined;
  result: UseQueryResult<Findings>;
  progress: ScanProgress;
  start: (scan: Scan) => void;
}

/** A wallet scan lives in the address, so that links and Back reproduce it. Pasted ids do not fit. */
export function useScan(): Scanner {
  const navigate = useNavigate();
  const linked = readScanAddress(useSearchParams());
  const [pasted, setPasted] = useState<{ scan: AssetsScan; key: number }>();
  const [progress, onProgress] = useState<ScanProgress>({ scanned: 0, waiting: false });

  const scan = isAccountName(linked.wallet) ? linked : pasted?.scan;
  const result = useQuery({
    queryKey: ['scanner', scan === linked ? linked : pasted?.key],
    queryFn: scan ? ({ signal }) => runScan(scan, { signal, onProgress }) : skipToken,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });

  useEffect(() => {
    if (result.error) toast.error(whyScanFailed(result.error));
  }, [result.error]);

  function start(next: Scan): void {
    if (next.mode === 'assets') {
      setPasted({ scan: next, key: (pasted?.key ?? 0) + 1 });
      if (linked.wallet) navigate('/scanner');
    } else if (toScanAddress(next) === toScanAddress(linked)) {
      void result.refetch();
    } else {
      navigate(toScanAddress(next));
    }
  }

  return { linked, scan, result, progress, start };
}
