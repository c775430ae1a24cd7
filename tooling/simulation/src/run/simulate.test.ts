import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPglite } from '@bananas/sandbox/database/open-pglite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { appendRecord, readRecords } from '../game-record';
import { runSeed } from './run-seed';
import { toCounts } from '../tally';

const folder = mkdtempSync(join(tmpdir(), 'bananas-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

function simulate(...flags: string[]) {
  const command = ['--import', 'tsx', join(import.meta.dirname, 'simulate.ts'), ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

function record(seed: number, claim: number) {
  return { seed, operations: 100, cpuSeconds: 1, counts: { operations: { claim } } };
}

test(
  'a stopped run goes on where it was, and its games go as they do on plain PGlite and WharfKit',
  { timeout: 600_000 },
  async () => {
    const file = join(folder, 'stopped.jsonl');
    appendRecord(file, record(104, 7));
    appendFileSync(file, '\n{"seed":105,"operations":10');
    const games = ['--seed', '104', '--games', '2', '--operations', '100'];
    const { status, output } = simulate(...games, '--processes', '2', '--file', file);
    expect(output).toContain('Every guarantee held (2 games');
    expect(status).toBe(0);

    const db = await openPglite();
    onTestFinished(() => db.close());
    expect(readRecords(file)).toMatchObject([
      record(104, 7),
      { seed: 105, counts: toCounts(await runSeed(db, 105, 100)) },
    ]);
  },
);

test('totals count a game once, and never lose a failure', () => {
  const file = join(folder, 'joined.jsonl');
  for (const each of [record(1, 5), record(1, 5), record(2, 6)]) appendRecord(file, each);
  appendRecord(file, { ...record(3, 0), counts: {}, failure: 'Seed 3 failed' });
  appendRecord(file, record(3, 100));
  expect(simulate('--totals', file)).toEqual({
    status: 1,
    output: expect.stringMatching(/^11 operations$.*^FAILED: seeds 3 \(3 games/ms),
  });
});

test('a file of something else is refused by its line', () => {
  const file = join(folder, 'notes.txt');
  writeFileSync(file, '\nBuy bananas\n');
  expect(() => readRecords(file)).toThrow(`Line 2 of ${file} is not the record of a game.`);
});
