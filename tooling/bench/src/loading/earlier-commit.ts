import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { watch } from '@bananas/cli/test-support/run-bananas';

/** The site before its remotes were standard federation builds. */
export const EARLIER_COMMIT = 'e696c41';

const CHECKOUT = join(WORKSPACE_DIR, '.cache', EARLIER_COMMIT);

async function checkOut(): Promise<void> {
  const draft = `${CHECKOUT}-draft`;
  await mkdir(draft, { recursive: true });
  try {
    const archive = execFileSync('git', ['archive', EARLIER_COMMIT], {
      cwd: WORKSPACE_DIR,
      maxBuffer: 2 ** 28,
    });
    execFileSync('tar', ['-xf', '-'], { cwd: draft, input: archive });
  } catch (cause) {
    const advice = 'In a shallow clone, run "git fetch --unshallow".';
    throw new Error(`Commit ${EARLIER_COMMIT} could not be checked out. ${advice}`, { cause });
  }
  await rename(draft, CHECKOUT);
}

/** Runs `measure` on that commit's site, which its own command installs, builds and serves. */
export async function withEarlierCommit<Result>(
  measure: (url: string) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(CHECKOUT)) await checkOut();
  const stateDir = await mkdtemp(join(tmpdir(), 'bananas-earlier-'));
  const args = ['tooling/cli/bin/bananas.js', 'start', '--port', '0', '--state-dir', stateDir];
  const env = { ...process.env, DATABASE_URL: undefined };
  const server = watch(spawn(process.execPath, args, { cwd: CHECKOUT, env }));
  try {
    return await measure(await server.printed(/Ready: (\S+)\n/));
  } finally {
    await server.stop();
    await rm(stateDir, { recursive: true });
  }
}
