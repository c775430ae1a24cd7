import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { HOME_PAGE } from '@bananas/site/hosting-policy';
import { startSandbox } from '@bananas/sandbox/start-sandbox';
import { announceReady } from '../announce-ready';
import { refreshSite } from '../site/assemble-site';
import { currentBuilds } from '../site/current-builds';

interface StartOptions {
  port: number;
  stateDir: string;
  site?: string;
}

export async function start({ port, stateDir, site }: StartOptions): Promise<void> {
  if (site && !existsSync(join(site, HOME_PAGE))) {
    throw new CodedError('no_site', `No shell has been published to ${site}.`);
  }
  console.log('Starting the sandbox...');
  const siteDir = resolve(site ?? join(stateDir, 'site'));
  const sandbox = await startSandbox({
    port,
    stateDir: resolve(stateDir),
    siteDir,
    databaseUrl: process.env.DATABASE_URL,
    prepareSite: site ? undefined : async () => refreshSite(siteDir, await currentBuilds()),
  });
  announceReady(sandbox);
}
