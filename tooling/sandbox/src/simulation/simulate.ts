import { parseArgs } from 'node:util';
import { errorMessage } from '@bananas/domain/errors';
import { openFastPglite } from './open-fast-pglite';
import { runSeed } from './run-seed';
import { createTallies, type Tally } from './tally';

const USAGE = 'npm run simulate -- [--seed <first seed>] [--games <n>] [--operations <n a game>]';

function readOptions(): { seed: number; games: number; operations: number } {
  const number = (value: string) => ({ type: 'string', default: value }) as const;
  const { values } = parseArgs({
    options: { seed: number('1'), games: number('50'), operations: number('2000') },
  });
  for (const [name, text] of Object.entries(values)) {
    if (!/^[1-9]\d{0,14}$/.test(text)) throw new Error(`--${name} must be a whole number above 0`);
  }
  return { seed: +values.seed, games: +values.games, operations: +values.operations };
}

function print(title: string, tally: Tally): void {
  console.log(`\n${title}`);
  for (const [name, count] of [...tally].sort(([, a], [, b]) => b - a)) {
    console.log(`${String(count).padStart(8)}  ${name}`);
  }
}

async function simulate({
  seed: first,
  games,
  operations,
}: ReturnType<typeof readOptions>): Promise<void> {
  const db = await openFastPglite();
  const all = createTallies();
  const failed: number[] = [];
  for (let seed = first; seed < first + games; seed++) {
    try {
      const one = await runSeed(db, seed, operations);
      console.log(
        `Seed ${seed} held: ${one.operations.total} operations, ${one.faults.total} faults`,
      );
      for (const kind of ['operations', 'faults', 'deaths', 'refusals', 'outcomes'] as const) {
        for (const [name, count] of one[kind]) all[kind].add(name, count);
      }
    } catch (error) {
      console.error(errorMessage(error));
      failed.push(seed);
    }
  }
  await db.close();

  print(`${all.operations.total} operations`, all.operations);
  print(`${all.faults.total} faults; processes died at ${all.deaths.size} places`, all.faults);
  print('Refusals', all.refusals);
  print('Accounted for', all.outcomes);
  const { user, system } = process.cpuUsage();
  const verdict = failed.length > 0 ? `FAILED: seeds ${failed.join(', ')}` : 'Every guarantee held';
  console.log(`\n${verdict} (${Math.round((user + system) / 1e6)} s of CPU).`);
  // Only now: closing PGlite resets the exit code.
  process.exitCode = failed.length > 0 ? 1 : 0;
}

try {
  await simulate(readOptions());
} catch (error) {
  console.error(`${errorMessage(error)}\nUsage: ${USAGE}`);
  process.exitCode = 2;
}
