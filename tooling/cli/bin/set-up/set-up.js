// Plain JavaScript with no dependency, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const PNPM = 'pnpm@10.34.10';
const root = new URL('../../../../', import.meta.url);

/** An installed package has the bundled command and the builds, but no workspace. */
export function isSourceCheckout() {
  return existsSync(new URL('pnpm-workspace.yaml', root));
}

/** Installs the workspace unless it is up to date. `npx` fetches pnpm, so npm is enough. */
export function setUp() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Bananas needs Node 20.19 or later, and this is ${process.version}.`);
  }
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;

  console.error('Installing dependencies...');
  pnpm('install --frozen-lockfile --loglevel=error --config.confirm-modules-purge=false');
}

export function pnpm(command) {
  // npm hands its own settings down: those of `npx`, `npm pack --dry-run` or a global install
  // would misdirect this call, and NODE_ENV=production would leave out the build tools.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_ENV|npm_config_(call|package|dry_run|global|force))$/.test(name),
    ),
  );
  const { status } = spawnSync(`npx --yes --loglevel=error ${PNPM} ${command}`, {
    cwd: root,
    env,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) fail(`"pnpm ${command}" failed: see its message above.`);
}

function read(file) {
  const url = new URL(file, root);
  return existsSync(url) ? readFileSync(url, 'utf8').replaceAll('\r\n', '\n') : undefined;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
