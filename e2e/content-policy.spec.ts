import { createServer } from 'node:http';
import { editFile } from './test-support/edit-file';
import { expect, test } from './test-support/fixtures';
import { freePort } from './test-support/free-port';
import { bananas } from './test-support/next-release';
import { plainBuild } from './test-support/plain-build';
import { watchProblems } from './test-support/watch-problems';

test('a script put into the page does not run, and every browser test would notice it', async ({
  browser,
  sandbox,
}) => {
  const context = await browser.newContext();
  const problems = await watchProblems(context);
  const page = await context.newPage();
  await page.goto(`${sandbox.url}/no-such-page`);

  await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.documentElement.dataset.ran = "yes"';
    document.body.append(script);
  });

  await expect.poll(() => problems).toEqual([expect.stringContaining('blocked inline')]);
  await expect(page.locator('html')).not.toHaveAttribute('data-ran');
  await context.close();
});

test('a remote that declares them starts workers, runs WebAssembly and calls its own service', async ({
  page,
  ownSandbox,
}) => {
  const { url, siteDir } = await ownSandbox();
  const port = await freePort();
  const service = createServer((_, reply) =>
    reply.writeHead(200, { 'access-control-allow-origin': '*' }).end('A service answered'),
  ).listen(port, '127.0.0.1');
  const extra = `
    const hear = (worker) => new Promise((done) => (worker.onmessage = ({ data }) => done(data)));
    window.tryNeeds = () => Promise.all([
      hear(new Worker(new URL('./worker.js', import.meta.url))),
      hear(new Worker(URL.createObjectURL(new Blob(['postMessage("A blob ran")'])))),
      WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])).then(String),
      fetch('http://127.0.0.1:${port}/').then((reply) => reply.text()),
    ]);`;
  const needs = ['worker', 'wasm', `http://127.0.0.1:${port}`];
  const build = await plainBuild(`${siteDir}-shop`, { extra, needs, assetPrefix: 'auto' });
  await bananas('publish', 'shop', '--from', build, '--to', siteDir);

  await page.goto(`${url}/shop`);
  await expect(page.getByText('A plain shop')).toBeVisible();
  expect(await page.evaluate('tryNeeds()').finally(() => service.close())).toEqual([
    'A worker ran',
    'A blob ran',
    '[object WebAssembly.Module]',
    'A service answered',
  ]);
});

test("the site works under an earlier policy, which lacks this shell's hash", async ({
  page,
  ownSandbox,
  expectedErrors,
}) => {
  expectedErrors.push(/inline/);
  const { url, siteDir } = await ownSandbox();
  const earlier = `<meta http-equiv="Content-Security-Policy" content="script-src * 'sha256-AAAA'">`;
  await editFile(`${siteDir}/scanner.html`, '<head>', `<head>${earlier}`);
  await page.goto(`${url}/scanner`);
  await expect(page.getByRole('button', { name: /Scan/ }).first()).toBeVisible();
  expect(await page.evaluate('window.earlyFetches')).toBeUndefined();
});
