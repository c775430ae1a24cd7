import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { watch } from '@bananas/cli/test-support/run-bananas';

/** As in a user's terminal: without what npm and Playwright have set for this run. */
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_|DATABASE_URL|SANDBOX_DIR|NODE_ENV|FORCE_COLOR)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  // Each install would otherwise ask the registry again about every package.
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

/** Resolves to what the command printed. A failure's message holds all of its output. */
export async function run(cwd: string, command: string, ...args: string[]) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause });
  }
}

/** Starts a command that serves the sandbox on a free port, and stops it after `work`. */
export async function whileServing(
  cwd: string,
  [command, ...args]: string[],
  work: (url: string, server: ReturnType<typeof watch>) => Promise<void>,
) {
  const server = watch(spawn(command, args, { cwd, env: { ...env, PORT: '0' } }));
  try {
    await work(await server.printed(/Ready: (\S+)\n/), server);
  } finally {
    // This ends when the output closes, so it also shows that stopping npm stops the sandbox.
    await server.stop();
  }
}
