import { appendFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';

/** How one game went. A game that failed has no counts. */
export const GameRecord = v.object({
  seed: v.number(),
  /** As asked for. */
  operations: v.number(),
  cpuSeconds: v.number(),
  counts: v.record(v.string(), v.record(v.string(), v.number())),
  failure: v.optional(v.string()),
});
export type GameRecord = v.InferOutput<typeof GameRecord>;

const Line = v.pipe(v.string(), v.parseJson(), GameRecord);
const LINE_START = '{"seed":';

/** The line break comes first, so a line that a crash cut short never spoils the next. */
export function appendRecord(file: string, { seed, ...rest }: GameRecord): void {
  appendFileSync(file, `\n${JSON.stringify({ seed, ...rest })}`);
}

/** A game that was cut short does not count. One that stands twice counts once, by its worse end. */
export function readRecords(file: string): GameRecord[] {
  const records = new Map<string, GameRecord>();
  for (const [place, text] of readFileSync(file, 'utf8').split('\n').entries()) {
    const line = text.trim();
    const { success, output } = v.safeParse(Line, line);
    if (success) {
      const game = `${output.seed} ${output.operations}`;
      if (!records.get(game)?.failure) records.set(game, output);
    } else if (!LINE_START.startsWith(line.slice(0, LINE_START.length))) {
      throw new Error(`Line ${place + 1} of ${file} is not the record of a game.`);
    }
  }
  return [...records.values()];
}
