import type { Measure } from '../measure';
import { type BenchGame, openBenchGame } from './bench-game';
import { measureLargestRequests } from './largest-requests';
import { measureClaims } from './measure-claims';
import { measureTableGrowth } from './table-growth';
import { withPostgres } from './with-postgres';

export function measureBackend(): Promise<Measure[]> {
  return withPostgres(async (serverUrl) => {
    async function withGame(measure: (game: BenchGame) => Promise<Measure[]>): Promise<Measure[]> {
      const game = await openBenchGame(serverUrl);
      return measure(game).finally(game.close);
    }
    const inProcess = await withGame(async (small) => [
      ...(await withGame((large) => measureTableGrowth(small, large))),
      ...(await measureClaims(small)),
    ]);
    return [...inProcess, ...(await withGame(measureLargestRequests))];
  });
}
