import { fork } from 'node:child_process';
import { on } from 'node:events';
import * as v from 'valibot';
import { GameRecord } from '../game-record';

/** Most of what a game allocates is soon garbage, which a large young generation collects cheaply. */
const NODE_FLAGS = ['--max-semi-space-size=32', '--single-threaded-gc'];

/** Plays each seed once, in whichever process is free. A game's result depends on its seed alone. */
export async function playGames(
  seeds: Iterator<number>,
  { operations, processes }: { operations: number; processes: number },
  onRecord: (record: GameRecord) => void,
): Promise<void> {
  async function playInOneProcess(): Promise<void> {
    let next = seeds.next();
    if (next.done) return;
    const execArgv = [...process.execArgv, ...NODE_FLAGS];
    const child = fork(new URL('game-process.ts', import.meta.url), { execArgv });
    child.on('exit', () => child.emit('message', 'ended'));
    for await (const [message] of on(child, 'message')) {
      if (message === 'ended') throw new Error(`The process playing seed ${next.value} ended.`);
      if (message !== 'ready') {
        onRecord(v.parse(GameRecord, message));
        next = seeds.next();
        if (next.done) return child.disconnect();
      }
      child.send({ seed: next.value, operations });
    }
  }
  await Promise.all(Array.from({ length: processes }, playInOneProcess));
}
