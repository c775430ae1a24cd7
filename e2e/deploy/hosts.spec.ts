// Needs nginx and wrangler.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readSite } from '@bananas/cli/site/read-site';
import { readPreview } from '@bananas/cli/test-support/read-preview';
import { expect, test as base } from '../test-support/fixtures';
import { freePort } from '../test-support/free-port';
import { startCloudflarePages } from '../test-support/hosts/cloudflare-pages';
import { startNetlify } from '../test-support/hosts/netlify';
import { startNginx } from '../test-support/hosts/nginx';
import { bananas, publishNextRelease } from '../test-support/next-release';

const HOSTS = {
  nginx: startNginx,
  Netlify: startNetlify,
  'Cloudflare Pages': startCloudflarePages,
};

const DEEPER_ROUTES = [
  { path: '/scanner/:account', title: 'Wallet' },
  { path: '/scanner/:account/nft/:id', title: 'NFT' },
  { path: '/tools/scan', title: 'Scan' },
];

/** By address, the title in its link preview. */
const PREVIEWS = {
  '/': 'Kiwi',
  '/scanner': 'Stake Lock Scanner | Kiwi',
  '/scanner/': 'Stake Lock Scanner | Kiwi',
  '/scanner?from=chat': 'Stake Lock Scanner | Kiwi',
  '/scanner/peel.wam': 'Wallet | Kiwi',
  '/scanner/peel.wam/': 'Wallet | Kiwi',
  '/scanner/peel.wam/nft/7': 'NFT | Kiwi',
  '/scanner/peel.wam/nft': 'Kiwi',
  '/tools/scan': 'Scan | Kiwi',
  '/tools': 'Kiwi',
  '/tools/': 'Kiwi',
};

async function addDeeperRoutes(siteDir: string) {
  const file = join(siteDir, 'remotes.json');
  const list = JSON.parse(await readFile(file, 'utf8'));
  const { routes } = list.remotes.find(({ name }) => name === 'scanner');
  routes.push(...DEEPER_ROUTES.map((route) => ({ ...routes[0], ...route })));
  await writeFile(file, JSON.stringify(list));
}

interface Hosted {
  url: string;
  remotesUrl: string;
  sandboxUrl: string;
  siteDir: string;
}

/** What matters of an answer, in a form that is the same for every host. */
async function answer(address: string, headers: Record<string, string> = {}) {
  const reply = await fetch(address, { redirect: 'manual', headers });
  const path = new URL(address).pathname;
  const header = (name: string) => reply.headers.get(name);
  return {
    path,
    status: reply.status,
    // The sandbox has other hosts in its config, and so in its policy.
    inlineScripts: header('content-security-policy')?.includes("'unsafe-inline'; worker-src"),
    others: [header('referrer-policy'), header('x-content-type-options')],
    cors: /^\/(static|remotes)\//.test(path) && header('access-control-allow-origin'),
    caching:
      reply.ok &&
      header('cache-control')?.replace('public, max-age=0, must-revalidate', 'no-cache'),
    type: reply.ok && header('content-type')?.match(/html|json|javascript|plain/)?.[0],
    body: reply.ok && !path.endsWith('.json') && (await reply.text()),
  };
}

for (const [host, startHost] of Object.entries(HOSTS)) {
  const test = base.extend<{ hosted: Hosted }>({
    /** The site folder on the host, under two origins, with a sandbox as its backend and chain. */
    async hosted({ ownSandbox }, provide, info) {
      const { config, siteDir, url: sandboxUrl } = await ownSandbox();
      const port = await freePort();
      const [url, remotesUrl] = [`http://127.0.0.1:${port}`, `http://localhost:${port}`];
      const production = { ...config, remotesUrl, sandbox: false, allowRemoteOverrides: false };
      await writeFile(
        info.outputPath('config.json'),
        JSON.stringify({ ...production, brand: { title: 'Kiwi' } }),
      );
      await addDeeperRoutes(siteDir);
      await writeFile(join(siteDir, 'robots.txt'), 'User-agent: *\n');
      await bananas('configure', info.outputPath('config.json'), '--to', siteDir);

      const scratch = info.outputPath('host');
      await mkdir(scratch);
      const stop = await startHost({ siteDir, scratch, port });
      await provide({ url, remotesUrl, sandboxUrl, siteDir });
      await stop();
    },
  });

  test.describe(`on ${host}`, () => {
    test('the site is served as in the sandbox, runs under its policy, and shows releases', async ({
      page,
      hosted,
    }) => {
      const { url, remotesUrl, sandboxUrl, siteDir } = hosted;
      const { remotes } = await readSite(siteDir);
      const entry = new URL(remotes.find(({ name }) => name === 'scanner')?.entry ?? '').pathname;

      await test.step('every kind of path', async () => {
        const script = (await (await fetch(url)).text()).match(/\/static\/[\w/.-]+\.js/)?.[0];
        const pages = ['/', '/scanner', '/scanner/', '/no/such/page', '/player/peel.wam', '/shell'];
        const files = ['/config.json', '/remotes.json', '/robots.txt', script, entry];
        const missing = ['/static/missing.js', '/remotes/staking/0/missing.js'];
        for (const path of [...pages, ...files, ...missing]) {
          expect(await answer(url + path)).toEqual(await answer(sandboxUrl + path));
        }
        if (host !== 'nginx') return;
        for (const [accepted, encoding] of Object.entries({ gzip: 'gzip', 'gzip, br': 'br' })) {
          const headers = { 'accept-encoding': accepted };
          for (const origin of [url, sandboxUrl]) {
            const reply = await fetch(origin + entry, { headers });
            expect(reply.headers.get('content-encoding')).toBe(encoding);
            expect(reply.headers.get('vary')).toMatch(/accept-encoding/i);
          }
          expect(await answer(url + entry, headers)).toEqual(await answer(sandboxUrl + entry));
        }
      });

      await test.step('each route has its own link preview, with no redirect', async () => {
        for (const [path, title] of Object.entries(PREVIEWS)) {
          const served = await answer(url + path);
          expect(served).toEqual(await answer(sandboxUrl + path));
          expect(readPreview(served.body || '').title, path).toBe(title);
        }
      });

      await test.step('a missing remote file reads as missing', async () => {
        const gone = await page.context().browser()?.newPage();
        if (!gone) throw new Error('There is no browser.');
        await gone.route('**/remotes.json', async (route) => {
          const list = await (await route.fetch()).text();
          await route.fulfill({ body: list.replaceAll('/remotes/scanner/', '/remotes/scanner/0') });
        });
        await gone.goto(`${url}/scanner`);
        await expect(gone.getByText(/missing from its server/)).toBeVisible();
        await gone.close();
      });

      const fromSecondOrigin = page.waitForRequest(`${remotesUrl}/remotes/**`);
      await page.goto(url);
      await fromSecondOrigin;
      await expect(
        page.locator('#staking').getByRole('button', { name: 'Login with Anchor' }),
      ).toBeAttached();

      await publishNextRelease(siteDir, 'scanner');
      await page.goto(`${url}/scanner`);
      await expect(page.locator('html')).toHaveAttribute('data-scanner', 'next');

      await bananas('rollback', 'scanner', '--to', siteDir);
      await page.goto(`${url}/scanner`);
      await expect(page.getByRole('button', { name: 'Scan', exact: true })).toBeVisible();
      await expect(page.locator('html')).not.toHaveAttribute('data-scanner');
    });
  });
}
