import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';

const BIN = join(WORKSPACE_DIR, 'tooling/cli/bin/bananas.js');

type Env = Record<string, string>;

/** Follows a process: all that it has printed, its end, and the first match of a pattern. */
export function watch(child: ChildProcess) {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));

  function printed(pattern: RegExp) {
    return new Promise<string>((resolve, reject) => {
      const check = () => {
        const match = pattern.exec(output);
        if (match) resolve(match[1] ?? match[0]);
      };
      for (const stream of [child.stdout, child.stderr]) stream?.on('data', check);
      ended.then(() => reject(new Error(`It ended without ${pattern}:\n${output}`)), reject);
      check();
    });
  }

  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { ended, printed, stop };
}

/** Starts the real command in a process of its own. */
export function startBananas(args: string[], env: Env = {}) {
  const clean = { ...process.env, DATABASE_URL: undefined, SITE_DIR: undefined };
  return watch(spawn(process.execPath, [BIN, ...args], { env: { ...clean, ...env } }));
}

export function runBananas(args: string[], env: Env = {}) {
  return startBananas(args, env).ended;
}
