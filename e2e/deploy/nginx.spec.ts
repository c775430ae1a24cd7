import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { readSite } from '@bananas/cli/site/read-site';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { expect, test as base } from '../test-support/fixtures';
import { freePort } from '../test-support/free-port';
import { bananas, publishNextRelease } from '../test-support/next-release';

const POLICY_HEADERS = [
  'access-control-allow-origin',
  'cache-control',
  'content-security-policy',
  'referrer-policy',
  'x-content-type-options',
];

function nginxConfig(siteDir: string, ports: number[]) {
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  return `
    daemon off;
    user ${userInfo().username};
    pid nginx.pid;
    error_log stderr notice;
    events {}
    http {
      include /etc/nginx/mime.types;
      access_log off;
      ${tempPaths.map((name) => `${name}_temp_path temp;`).join(' ')}
      server {
        ${ports.map((port) => `listen 127.0.0.1:${port};`).join(' ')}
        root ${siteDir};
        include ${siteDir}/nginx.conf;
      }
    }`;
}

const test = base.extend<{
  hosted: { url: string; remotesUrl: string; sandboxUrl: string; siteDir: string };
}>({
  /** The site folder on nginx's two ports, with a sandbox as its backend, chain and index. */
  async hosted({ ownSandbox }, provide, info) {
    const { config, siteDir, url: sandboxUrl } = await ownSandbox();
    const ports = [await freePort(), await freePort()];
    const [url, remotesUrl] = ports.map((port) => `http://127.0.0.1:${port}`);
    const production = { ...config, remotesUrl, sandbox: false, allowRemoteOverrides: false };
    await writeFile(info.outputPath('config.json'), JSON.stringify(production));
    await bananas('configure', info.outputPath('config.json'), '--to', siteDir);

    await writeFile(info.outputPath('main.conf'), nginxConfig(siteDir, ports));
    const nginx = watch(spawn('nginx', ['-e', 'stderr', '-p', info.outputDir, '-c', 'main.conf']));
    await nginx.printed(/start worker process/);
    await provide({ url, remotesUrl, sandboxUrl, siteDir });
    await nginx.stop();
  },
});

test('nginx answers every kind of path as the sandbox does', async ({ hosted }) => {
  const { url, sandboxUrl, siteDir } = hosted;
  const entry = new URL((await readSite(siteDir)).remotes[0].entry).pathname;
  const script = (await (await fetch(url)).text()).match(/\/static\/[\w/.-]+\.js/)?.[0];

  async function answer(address: string) {
    const reply = await fetch(address);
    const headers = Object.fromEntries(
      POLICY_HEADERS.map((name) => [name, reply.headers.get(name)]),
    );
    // The two have other hosts in their configs, and so in their policies.
    headers['content-security-policy'] = String(
      headers['content-security-policy']?.match(/'sha256-.*?'/g),
    );
    const isPage = reply.ok && reply.headers.get('content-type')?.startsWith('text/html');
    return {
      address: new URL(address).pathname,
      status: reply.status,
      headers,
      page: isPage && (await reply.text()),
    };
  }

  const pages = ['/', '/scanner', '/no/such/page', '/shell'];
  const missing = ['/static/missing.js', '/remotes/staking/0/missing.js'];
  for (const path of [...pages, '/config.json', '/remotes.json', script, entry, ...missing]) {
    expect(await answer(url + path)).toEqual(await answer(sandboxUrl + path));
  }
  expect((await fetch(url + entry)).headers.get('content-encoding')).toBe('gzip');
});

test('the site runs on nginx under its policy, and a quick rollback is seen', async ({
  page,
  hosted,
}) => {
  const scan = page.getByRole('button', { name: 'Scan', exact: true });
  const fromSecondOrigin = page.waitForRequest(`${hosted.remotesUrl}/remotes/**`);
  await page.goto(hosted.url);
  await fromSecondOrigin;
  await expect(
    page.locator('#staking').getByRole('button', { name: 'Login with Anchor' }),
  ).toBeAttached();

  await publishNextRelease(hosted.siteDir, 'scanner');
  await page.goto(`${hosted.url}/scanner`);
  await expect(page.locator('html')).toHaveAttribute('data-scanner', 'next');

  await bananas('rollback', 'scanner', '--to', hosted.siteDir);
  await page.goto(`${hosted.url}/scanner`);
  await expect(scan).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-scanner');
});
