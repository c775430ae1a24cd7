import type { Measure } from '../measure';
import { openBenchGame } from './bench-game';
import { measureClaimRate } from './claim-rate';
import { measureLargestRequests } from './largest-requests';
import { measureTableGrowth } from './table-growth';
import { withPostgres } from './with-postgres';

export function measureBackend(): Promise<Measure[]> {
  return withPostgres(async (serverUrl) => {
    const small = await openBenchGame(serverUrl);
    const large = await openBenchGame(serverUrl);
    try {
      return [
        ...(await measureTableGrowth(small, large)),
        await measureClaimRate(large),
        ...(await measureLargestRequests(large)),
      ];
    } finally {
      await small.close();
      await large.close();
    }
  });
}
