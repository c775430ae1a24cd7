import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { findApp, remoteNames, SHELL, type App } from './apps';
import { hashInputs } from './hash-inputs';

export interface BuiltApp extends App {
  /** False when the last build was still up to date. */
  rebuilt: boolean;
}

/** Builds each app alone, by default all of them, skipping those whose inputs have not changed. */
export async function buildApps(
  names: readonly string[] = [SHELL, ...remoteNames()],
): Promise<BuiltApp[]> {
  const built: BuiltApp[] = [];
  for (const app of names.map(findApp)) built.push({ ...app, rebuilt: await refresh(app) });
  return built;
}

async function refresh(app: App): Promise<boolean> {
  const stamp = join(app.dir, '.cache/built-from');
  const inputs = hashInputs(app.dir);
  const isBuilt = existsSync(app.descriptor) && existsSync(stamp);
  if (isBuilt && (await readFile(stamp, 'utf8')) === inputs) return false;

  // Standard output is kept for a command's result.
  console.error(`Building ${app.name}...`);
  await rm(stamp, { force: true });
  await writeFile(app.descriptor, `${JSON.stringify(await build(app), null, 2)}\n`);
  await mkdir(dirname(stamp), { recursive: true });
  await writeFile(stamp, inputs);
  return true;
}

/** The bundler is slow to load, and most calls find nothing to build. */
async function build(app: App): Promise<object> {
  return app.name === SHELL
    ? (await import('./build-shell')).buildShell(app)
    : (await import('./build-remote')).buildRemote(app);
}
