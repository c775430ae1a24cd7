import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { errorMessage } from '@bananas/domain/errors';
import { describeGame, describeTotals } from '../describe-totals';
import { appendRecord, type GameRecord, readRecords } from '../game-record';
import { playGames } from './play-games';

const USAGE = `npm run simulate -- [--seed <first seed>] [--games <n>] [--operations <n a game>]
         [--processes <n>] [--file <records to add to>]
       npm run simulate -- --totals <records>`;
const MOST_PROCESSES = 64;

type Options = Record<'seed' | 'games' | 'operations' | 'processes', number> &
  Record<'file' | 'totals', string | undefined>;

function readOptions(): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: {
      seed: text,
      games: text,
      operations: text,
      processes: text,
      file: text,
      totals: text,
    },
  });
  function number(name: keyof typeof values, fallback: number): number {
    const given = values[name] ?? String(fallback);
    if (!/^[1-9]\d{0,14}$/.test(given)) throw new Error(`--${name} must be a whole number above 0`);
    return Number(given);
  }
  // npm starts a script in the project's root, wherever it was called.
  const path = (given?: string): string | undefined =>
    given === undefined ? undefined : resolve(process.env.INIT_CWD ?? '', given);
  const processes = number('processes', 1);
  if (processes > MOST_PROCESSES) throw new Error(`--processes can be at most ${MOST_PROCESSES}`);
  return {
    seed: number('seed', 1),
    games: number('games', 50),
    operations: number('operations', 2000),
    processes,
    file: path(values.file),
    totals: path(values.totals),
  };
}

/** Plays the games that the file does not have yet, and gives the records of all that were asked for. */
async function simulate(options: Options): Promise<GameRecord[]> {
  const { seed: first, games, file } = options;
  // A file that cannot be written should fail now, and not after the first game.
  if (file) appendFileSync(file, '');
  const records = (file ? readRecords(file) : []).filter(
    ({ seed, operations }) =>
      operations === options.operations && seed >= first && seed < first + games,
  );
  if (records.length > 0) console.log(`${file} has ${records.length} of the ${games} games.`);

  const played = new Set(records.map(({ seed }) => seed));
  function* unplayed(): Generator<number> {
    for (let seed = first; seed < first + games; seed++) if (!played.has(seed)) yield seed;
  }
  await playGames(unplayed(), options, (record) => {
    if (file) appendRecord(file, record);
    records.push(record);
    console.log(describeGame(record));
  });
  return records;
}

try {
  const options = readOptions();
  const records = options.totals ? readRecords(options.totals) : await simulate(options);
  console.log(`\n${describeTotals(records)}`);
  process.exitCode = records.length === 0 || records.some(({ failure }) => failure) ? 1 : 0;
} catch (error) {
  console.error(`${errorMessage(error)}\nUsage: ${USAGE}`);
  // Other processes may still be playing. They end when this one has gone.
  process.exit(2);
}
