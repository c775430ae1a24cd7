import type { Measure } from '../measure';
import { openBenchGame } from './bench-game';
import { measureLargestRequests } from './largest-requests';
import { measureClaims } from './measure-claims';
import { measureTableGrowth } from './table-growth';
import { withPostgres } from './with-postgres';

export function measureBackend(): Promise<Measure[]> {
  return withPostgres(async (serverUrl) => {
    const small = await openBenchGame(serverUrl);
    const large = await openBenchGame(serverUrl);
    try {
      return [
        ...(await measureTableGrowth(small, large)),
        ...(await measureClaims(small)),
        ...(await measureLargestRequests(large)),
      ];
    } finally {
      await small.close();
      await large.close();
    }
  });
}
