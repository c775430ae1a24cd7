import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assembleSite } from '@bananas/cli/site/assemble-site';
import { currentBuilds } from '@bananas/cli/site/current-builds';

/** Runs once before all tests: the production builds, published into one site folder. */
export default async function buildSite() {
  const siteDir = await mkdtemp(join(tmpdir(), 'bananas-site-'));
  await assembleSite(siteDir, await currentBuilds());
  process.env.BUILT_SITE = siteDir;
  return () => rm(siteDir, { recursive: true });
}
