import { spawn } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { expect } from '@playwright/test';
import { freePort } from '../free-port';
import type { StartHost } from './host';

export const startCloudflarePages: StartHost = async ({ siteDir, scratch, port }) => {
  // Wrangler has no switch for its update check, but makes none while its last one is recent.
  await mkdir(join(scratch, 'update-check'));
  const lastCheck = JSON.stringify({ latest: '0.0.0', lastUpdate: Date.now() });
  await writeFile(join(scratch, 'update-check/wrangler-latest.json'), lastCheck);

  const args = ['pages', 'dev', siteDir, '--ip', '127.0.0.1', '--port', String(port)];
  args.push('--inspector-port', String(await freePort()), '--compatibility-date', '2025-09-01');
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    TMPDIR: scratch,
    WRANGLER_SEND_METRICS: 'false',
    // Otherwise Miniflare fetches a sample of request data from Cloudflare.
    NODE_ENV: 'test',
  };
  const wrangler = watch(spawn('wrangler', args, { cwd: scratch, env }));
  await wrangler.printed(/Ready on/);
  return async () =>
    expect((await wrangler.stop()).output).not.toMatch(/invalid (redirect|header)/i);
};
