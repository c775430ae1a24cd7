import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readSite } from '@bananas/cli/site/read-site';
import { FALLBACK_PAGE } from '@bananas/site/hosting-policy';
import type { Browser, Page } from '@playwright/test';
import { loadFirstScreen, ROUTES } from './first-screen';
import { publishNextRelease } from './next-release';

const RELEASED = 'showcase';

/** A string of each library that minifying leaves alone. */
const MARKS = {
  wallet: 'get_raw_abi',
  supabase: 'supabase-js',
  react: 'react.transitional.element',
};

interface Fetched {
  path: string;
  bytes: number;
}

/** Loads a page whole, and lists the site's files that came over the network, not from the cache. */
async function filesFetched(page: Page, url: string) {
  const devtools = await page.context().newCDPSession(page);
  const paths = new Map<string, string>();
  const fetched: Fetched[] = [];
  devtools.on('Network.responseReceived', ({ requestId, response }) => {
    paths.set(requestId, new URL(response.url).pathname);
  });
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength: bytes }) => {
    const path = paths.get(requestId) ?? '';
    if (bytes > 0 && /^\/(static|remotes)\//.test(path)) fetched.push({ path, bytes });
  });
  await devtools.send('Network.enable');
  await loadFirstScreen(page, url);
  await devtools.detach();
  return fetched;
}

function remoteOf(path: string) {
  return /^\/remotes\/([^/]+)\//.exec(path)?.[1];
}

async function scriptsWith(siteDir: string, mark: string) {
  const files = await readdir(siteDir, { recursive: true });
  const marked: string[] = [];
  for (const file of files.filter((name) => name.endsWith('.js'))) {
    const script = await readFile(join(siteDir, file), 'utf8');
    if (script.includes(mark)) marked.push(`/${file.replaceAll('\\', '/')}`);
  }
  if (marked.length === 0) throw new Error(`No script holds "${mark}", so it marks nothing.`);
  return marked;
}

/** What a visitor who has done nothing yet should never have been sent, by route. */
async function needlessScripts(browser: Browser, url: string, siteDir: string) {
  const onDemand = [
    ...(await scriptsWith(siteDir, MARKS.wallet)),
    ...(await scriptsWith(siteDir, MARKS.supabase)),
  ];
  const withReact = await scriptsWith(siteDir, MARKS.react);
  const needless = { early: [] as string[], reacts: [] as string[], unshown: [] as string[] };
  for (const route of [...ROUTES, '/help', '/dev']) {
    const page = await browser.newPage();
    const paths = (await filesFetched(page, url + route)).map(({ path }) => path);
    const mounts = await page.locator('[data-remote]:not(:has(> [data-placeholder]))').all();
    const shown = await Promise.all(mounts.map((mount) => mount.getAttribute('data-remote')));
    await page.close();

    const unshown = paths.filter((path) => remoteOf(path) && !shown.includes(remoteOf(path) ?? ''));
    needless.early.push(...paths.filter((path) => onDemand.includes(path)));
    needless.reacts.push(...paths.filter((path) => withReact.includes(path)).slice(1));
    needless.unshown.push(...unshown);
  }
  return needless;
}

async function fetchedAfterRelease(browser: Browser, url: string, siteDir: string) {
  const page = await browser.newPage();
  await filesFetched(page, url);
  await publishNextRelease(siteDir, RELEASED);
  const fetched = await filesFetched(page, url);
  await page.close();
  const others = fetched.filter(({ path }) => remoteOf(path) !== RELEASED);
  if (others.length === fetched.length) throw new Error(`The new ${RELEASED} was not fetched.`);
  return others;
}

async function gzipKilobytes(siteDir: string, paths: readonly string[]) {
  const files = await Promise.all(paths.map((path) => readFile(join(siteDir, path))));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}

function counted(name: string, paths: readonly string[]) {
  return { name, value: paths.length, target: 0, detail: paths.join(' ') };
}

/** The loading measures that do not depend on the machine. It publishes a release to `siteDir`. */
export async function measureBytes(browser: Browser, url: string, siteDir: string) {
  const page = await readFile(join(siteDir, FALLBACK_PAGE), 'utf8');
  const scripts = Array.from(page.matchAll(/<script[^>]* src="([^"]+)"/g), ([, src = '']) => src);
  const shell = await gzipKilobytes(siteDir, scripts);
  const remotes = [];
  for (const { name, entry, federation } of (await readSite(siteDir)).remotes) {
    const folder = entry.slice(0, -(federation?.entryFile.length ?? 0));
    const chunks = federation?.preload.map((file) => folder + file) ?? [];
    const value = await gzipKilobytes(siteDir, [entry, ...chunks]);
    remotes.push({ name: `The ${name} remote, gzip kB`, value, target: 60 });
  }
  const { early, reacts, unshown } = await needlessScripts(browser, url, siteDir);
  const again = await fetchedAfterRelease(browser, url, siteDir);
  return [
    { name: 'Script that the shell needs before it renders, gzip kB', value: shell, target: 150 },
    ...remotes,
    counted('Wallet or supabase-js scripts fetched before they are needed', early),
    counted('Second copies of React', reacts),
    counted('Remotes fetched that the route does not show', unshown),
    {
      name: "Bytes fetched again after a remote's release, besides it, HTML and JSON",
      value: again.reduce((sum, { bytes }) => sum + bytes, 0),
      target: 0,
      detail: again.map(({ path }) => path).join(' '),
    },
  ];
}
