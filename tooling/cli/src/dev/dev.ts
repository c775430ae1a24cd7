import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { findApp, packageVersion, remoteNames, SHELL, type App } from '@bananas/build/apps';
import { buildApps } from '@bananas/build/build-apps';
import { readDeclaration } from '@bananas/build/read-declaration';
import { serveApp, type DevServer } from '@bananas/build/serve-app';
import { FALLBACK_PAGE, HOME_PAGE } from '@bananas/site/hosting-policy';
import { DEV_ENTRY, type Remote } from '@bananas/site/remote-list';
import { CodedError } from '@bananas/domain/errors';
import { startSandbox } from '@bananas/sandbox/start-sandbox';
import { announceReady } from '../announce-ready';
import { openOwnRemote } from '../own-remote';
import { isSourceCheckout } from '../project';
import { assembleSite } from '../site/assemble-site';
import { readBuild } from '../site/read-build';
import { readSite } from '../site/read-site';
import { copyDevShell } from './dev-shell';
import { watchServerCode } from './watch-server-code';

interface DevOptions {
  port: number;
  stateDir: string;
  only?: boolean;
  allowOrigin?: string;
}

/** Dev servers take the first free ports from this far above the site's. */
const PORT_OFFSET = 10;

/** A development shell checks no hash, since the script changes with every edit. */
const UNCHECKED = 'sha384-unchecked';

async function servedRow(remote: App, server: DevServer): Promise<Remote> {
  return {
    name: remote.name,
    version: packageVersion(remote.dir),
    entry: `${server.url}/${DEV_ENTRY}`,
    integrity: UNCHECKED,
    ...(await readDeclaration(remote)),
  };
}

async function publishLastBuilds(siteDir: string, remotes: readonly App[]): Promise<Remote[]> {
  await buildApps(
    remotes.filter(({ descriptor }) => !existsSync(descriptor)).map(({ name }) => name),
  );
  const builds = await Promise.all(remotes.map(({ name, distDir }) => readBuild(name, distDir)));
  await assembleSite(siteDir, builds);
  return (await readSite(siteDir)).remotes;
}

function remotesToServe(names: readonly string[]): App[] {
  if (isSourceCheckout()) return [...new Set(names)].filter((name) => name !== SHELL).map(findApp);
  const own = openOwnRemote();
  const other = names.find((name) => name !== own.name);
  if (other === undefined) return [own];
  throw new CodedError(
    'unknown_app',
    `This folder has the source of ${own.name}, not of "${other}".`,
  );
}

/** The sandbox serves a site folder whose page and `remotes.json` point at the dev servers. */
export async function dev(names: readonly string[], options: DevOptions): Promise<void> {
  const named = remotesToServe(names);
  const isNamed = (name: string): boolean => named.some((remote) => remote.name === name);
  const others = options.only ? [] : remoteNames().filter((name) => !isNamed(name));

  const stateDir = resolve(options.stateDir);
  const siteDir = join(stateDir, 'dev-site');
  const databaseUrl = process.env.DATABASE_URL;
  const sandbox = await startSandbox({ port: options.port, stateDir, siteDir, databaseUrl });
  const serving = {
    port: Number(new URL(sandbox.url).port) + PORT_OFFSET,
    allowOrigins: options.allowOrigin ? [options.allowOrigin.replace(/\/+$/, '')] : [],
  };

  const remotes = await publishLastBuilds(siteDir, others.map(findApp));
  for (const remote of named) {
    const server = await serveApp(remote, serving);
    remotes.push(await servedRow(remote, server));
    console.log(`${remote.name} reloads as you edit, from ${server.url}`);
  }
  await writeFile(join(siteDir, 'remotes.json'), JSON.stringify({ remotes }, null, 2));

  const page = isSourceCheckout()
    ? await (await serveApp(findApp(SHELL), serving)).page()
    : await copyDevShell(siteDir);
  for (const file of [HOME_PAGE, FALLBACK_PAGE]) await writeFile(join(siteDir, file), page);
  if (isSourceCheckout()) await watchServerCode(sandbox, stateDir);
  announceReady(sandbox);
}
