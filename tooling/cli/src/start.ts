import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { HOME_PAGE } from '@bananas/domain/hosting-policy';
import { startSandbox } from '@bananas/sandbox/start-sandbox';
import { assembleSite } from './site/assemble-site';
import { currentBuilds } from './site/current-builds';

interface StartOptions {
  port: number;
  stateDir: string;
  site?: string;
}

export async function start({ port, stateDir, site }: StartOptions): Promise<void> {
  if (site && !existsSync(join(site, HOME_PAGE))) {
    throw new CodedError('no_site', `No shell has been published to ${site}.`);
  }
  const siteDir = resolve(site ?? join(stateDir, 'site'));
  const sandbox = await startSandbox({
    port,
    stateDir: resolve(stateDir),
    siteDir,
    databaseUrl: process.env.DATABASE_URL,
    prepareSite: site ? undefined : async () => assembleSite(siteDir, await currentBuilds()),
  });

  // Ctrl-C arrives twice under npm: from the terminal, and passed on by npm.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void sandbox.close().then(() => process.exit(0)));
  }
  console.log(`Demo accounts, a wallet and time travel: ${sandbox.url}/sandbox`);
  console.log(`Ready: ${sandbox.url}`);
}
