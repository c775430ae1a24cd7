import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assembleSite } from '@bananas/cli/site/assemble-site';
import { currentBuilds } from '@bananas/cli/site/current-builds';
import { BROWSER_ARGS, findBrowser } from '@bananas/e2e/find-browser';
import { startSandbox, type Sandbox, type SandboxOptions } from '@bananas/sandbox/start-sandbox';
import { chromium, type Browser } from '@playwright/test';

export interface BenchSite {
  sandbox: Sandbox;
  siteDir: string;
  browser: Browser;
}

/** Runs `measure` with the production builds on a sandbox of its own, and a browser. */
export async function withSite<Result>(
  options: Partial<SandboxOptions>,
  measure: (site: BenchSite) => Promise<Result>,
): Promise<Result> {
  const builds = await currentBuilds();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
  const stateDir = await mkdtemp(join(tmpdir(), 'bananas-bench-'));
  const siteDir = join(stateDir, 'site');
  let sandbox: Sandbox | undefined;
  try {
    const prepareSite = (): Promise<void> => assembleSite(siteDir, builds);
    sandbox = await startSandbox({ port: 0, stateDir, siteDir, prepareSite, ...options });
    return await measure({ sandbox, siteDir, browser });
  } finally {
    await browser.close();
    await sandbox?.close();
    await rm(stateDir, { recursive: true });
  }
}
