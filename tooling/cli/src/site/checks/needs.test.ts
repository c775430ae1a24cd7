import { beforeEach, expect, test } from 'vitest';
import { filledExample } from '../../test-support/example-config';
import { tempFolder } from '../../test-support/small-builds';
import { captureOutput, makeTestSite, type TestSite } from '../../test-support/test-site';
import { configure } from '../configure';

const printed = captureOutput();
const needs = ['worker', 'wasm', 'https://api.example'];
let site: TestSite;

const allow = async (list: string[]) =>
  configure(await filledExample('mainnet', { allow: list }), { to: site.to });

beforeEach(async () => {
  site = await makeTestSite(await tempFolder());
  printed();
});

test('a declared need is refused until the owner allows it, and taking it back is warned of', async () => {
  await expect(site.publishRemote('quests', { needs })).rejects.toThrow(
    /start a worker.*run WebAssembly.*call https:\/\/api\.example.*"allow" in config\.json/,
  );
  await allow(needs);
  await site.publishRemote('quests', { needs, lazy: 'new Worker("a.js")' });
  expect(printed()).not.toContain('warning');
  expect(await site.text('_headers')).toMatch(
    /'wasm-unsafe-eval'; worker-src 'self' blob:;.*connect-src [^;]* https:\/\/api\.example /,
  );

  await allow(needs.slice(1));
  expect(printed()).toContain('warning: quests needs to start a worker');
});

test.each([
  ['new Worker(new URL(e.p+e.u(1),e.b))', 'start a worker'],
  ['WebAssembly.instantiateStreaming(e)', 'run WebAssembly'],
  ['fetch("https://api.example/top")', 'call https://api.example,'],
  ['let $a="https://api.example:8443";fetch(`${$a}/top`)', 'call https://api.example:8443,'],
  ['new WebSocket("wss://live.example/a")', 'call wss://live.example,'],
  ['e.open("GET","https://api.example/top")', 'call https://api.example,'],
])('publish says that %s will not run', async (lazy, what) => {
  await site.publishRemote('quests', { lazy });
  expect(printed()).toContain(`warning: quests seems to ${what}`);
});

test("a link, and a call to one of the config's hosts, are no need", async () => {
  const lazy = 'a.href="https://news.example";fetch("https://owner.example/a");fetch(e)';
  await site.publishRemote('quests', { lazy });
  expect(printed()).not.toContain('warning');
});

test.each(['https://api.example/top', '*', 'https://a.example; script-src *', 'http://a.example'])(
  '"%s" is refused in a config and in a declaration',
  async (need) => {
    await expect(allow([need])).rejects.toThrow('an origin with no path');
    await expect(site.publishRemote('quests', { needs: [need] })).rejects.toThrow(
      'an origin with no path',
    );
  },
);
