import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { watch } from '../test-support/run-bananas';
import { tempFolder } from '../test-support/small-builds';

/** Too busy, as it ends, to answer the bundler's question of whether it is still there. */
const BUSY_EXIT = `
  import { watchServerCode } from '${new URL('watch-server-code.ts', import.meta.url).href}';
  await watchServerCode({ replaceBackend() {} }, process.argv[1]);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
  process.exit(0);`;

test('no bundler outlives the command and holds its output open', async () => {
  const args = ['--import=tsx', '--input-type=module', '-e', BUSY_EXIT, await tempFolder()];
  const { ended } = watch(spawn(process.execPath, args));
  expect(await ended).toEqual({ code: 0, output: 'Server code reloads as you edit.\n' });
});
