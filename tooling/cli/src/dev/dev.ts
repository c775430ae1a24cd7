import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  findApp,
  isSourceCheckout,
  packageVersion,
  remoteNames,
  SHELL,
  type App,
} from '@bananas/build/apps';
import { buildApps } from '@bananas/build/build-apps';
import { findOwnRemote, openOwnRemote } from '@bananas/build/own-remote';
import { readDeclaration } from '@bananas/build/read-declaration';
import { serveApp, type DevServer } from '@bananas/build/serve-app';
import { FALLBACK_PAGE, HOME_PAGE } from '@bananas/site/hosting-policy';
import { DEV_ENTRY, type Remote } from '@bananas/site/remote-list';
import { startSandbox } from '@bananas/sandbox/start-sandbox';
import { announceReady } from '../announce-ready';
import { assembleSite } from '../site/assemble-site';
import { readBuild } from '../site/read-build';
import { readSite, rowOf } from '../site/read-site';
import { mirrorSite } from './against-site';
import { copyDevShell } from './dev-shell';
import { watchServerCode } from './watch-server-code';

interface DevOptions {
  port: number;
  stateDir: string;
  only?: boolean;
  against?: string;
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

async function writeSite(siteDir: string, page: string, remotes: Remote[]): Promise<void> {
  await writeFile(join(siteDir, 'remotes.json'), JSON.stringify({ remotes }, null, 2));
  for (const file of [HOME_PAGE, FALLBACK_PAGE]) await writeFile(join(siteDir, file), page);
}

/** The named remotes whose source is here. The package has only builds of its own. */
function findSources(names: readonly string[]): App[] {
  if (isSourceCheckout()) return [...new Set(names)].filter((name) => name !== SHELL).map(findApp);
  const own = names.length === 0 ? openOwnRemote() : findOwnRemote();
  for (const name of names.filter((each) => each !== own?.name)) {
    console.log(
      `${findApp(name).name} runs from the package's build. To edit it, clone the repository.`,
    );
  }
  return own ? [own] : [];
}

/** It serves a site folder whose page and `remotes.json` point at the dev servers. */
export async function dev(names: readonly string[], options: DevOptions): Promise<void> {
  const { port, against, only } = options;
  const sources = findSources(names);
  const built = remoteNames()
    .filter((name) => names.includes(name) || !(only || against))
    .filter((name) => !sources.some((remote) => remote.name === name));

  const stateDir = resolve(options.stateDir);
  // A folder of its own lets this run beside a sandbox.
  const siteDir = join(stateDir, against ? `against-${port}` : 'dev-site');
  console.log('Starting...');
  const server = against
    ? await mirrorSite(against, siteDir, port)
    : await startSandbox({ port, stateDir, siteDir, databaseUrl: process.env.DATABASE_URL });
  const serving = {
    port: Number(new URL(server.url).port) + PORT_OFFSET,
    allowOrigins: options.allowOrigin ? [options.allowOrigin.replace(/\/+$/, '')] : [],
  };

  const remotes = await publishLastBuilds(siteDir, built.map(findApp));
  for (const remote of sources) {
    const served = await serveApp(remote, serving);
    remotes.push(await servedRow(remote, served));
    console.log(`${remote.name} reloads as you edit, from ${served.url}`);
  }
  const page = isSourceCheckout()
    ? await (await serveApp(findApp(SHELL), serving)).page()
    : await copyDevShell(siteDir);

  if ('world' in server) {
    await writeSite(siteDir, page, remotes);
    await watchServerCode(server, stateDir);
    announceReady(server);
    return;
  }
  const local = remotes.map((row) => ({ ...row, entry: new URL(row.entry, server.url).href }));
  const others = server.remotes.filter(({ name }) => !only && !rowOf(local, name));
  await writeSite(siteDir, server.withBanner(page), [...local, ...others]);
  announceReady(server, `It uses the backend of ${against}, and runs none of your server code.`);
}
