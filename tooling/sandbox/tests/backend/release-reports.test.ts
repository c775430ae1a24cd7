import { failingReleases } from '@bananas/backend/releases/release-health';
import { expect, test } from 'vitest';
import { createOperatedGame } from '../../src/test-support/operated-game';
import { refusal } from '../../src/test-support/player-actions';

const row = (release: string, version: string) => ({ name: 'shop', version, release, entry: '/' });

async function openSite(env = {}) {
  const site = {
    reads: 0,
    isUp: true,
    list: {
      remotes: [
        row('aaa', '1.0.0'),
        { name: 'old', version: '1.0.0', entry: '/remotes/old/f00/remote.js' },
      ],
      candidates: [{ ...row('bbb', '1.1.0'), percent: 20 }],
    },
  };
  const game = await createOperatedGame({
    env,
    standIn({ pathname }) {
      if (pathname !== '/remotes.json') return undefined;
      site.reads += 1;
      return site.isUp ? Response.json(site.list) : new Response(null, { status: 502 });
    },
  });
  const send = (reports: object[], from = '127.0.0.2') =>
    game.call('release-reports', { reports }, { 'x-forwarded-for': from });
  const report = (release: string, outcome: string, rest = {}) =>
    send([{ remote: 'shop', release, outcome, ...rest }]);
  const health = async (id: string) =>
    (await game.view('releases')).releases.find(({ release }) => release === id);
  const failing = async () => (await failingReleases(game.deps)).map(({ release }) => release);
  return { site, game, send, report, health, failing };
}

test('gives each release its share, failure rate, median load time and commonest error', async () => {
  const { send, report, health } = await openSite();
  for (const ms of [100, 410, 9e9]) await report('aaa', 'loaded', { ms });
  await report('bbb', 'loaded', { ms: 200 });
  await report('bbb', 'crashed', { error: 'Rare' });
  await report('bbb', 'failed', { error: 'Common' });
  await report('bbb', 'failed', { error: 'Common' });
  await send([{ remote: 'old', release: 'f00', outcome: 'loaded', ms: 50 }]);

  expect(await health('aaa')).toEqual({
    remote: 'shop',
    release: 'aaa',
    version: '1.0.0',
    role: 'live',
    share: 80,
    attempts: 3,
    failures: 0,
    median_ms: 410,
    commonest_error: null,
    failing: false,
  });
  expect(await health('bbb')).toMatchObject({
    role: 'candidate',
    share: 20,
    attempts: 3,
    failures: 3,
    commonest_error: 'Common',
  });
  expect(await health('f00')).toMatchObject({ share: 100, attempts: 1 });
});

test('a release is failing while many of its visitors fail, and its counts go after a day', async () => {
  const { game, report, health, failing } = await openSite();
  for (let n = 0; n < 2; n++) await report('bbb', 'failed');
  for (let n = 0; n < 13; n++) await report('aaa', n < 3 ? 'failed' : 'loaded');
  expect(await failing()).toEqual([]);
  await report('bbb', 'failed');
  expect(await failing()).toEqual(['bbb']);

  game.wait(30 * 60);
  expect(await failing()).toEqual([]);
  expect(await health('bbb')).toMatchObject({ failures: 3 });
  game.wait(24 * 60 * 60);
  await game.backend.runWorker();
  expect(await game.db.query('select from game.release_counts')).toEqual([]);
});

test('a candidate that only previews run is never failing', async () => {
  const { site, report, failing } = await openSite();
  site.list.candidates[0].percent = 0;
  for (let n = 0; n < 3; n++) await report('bbb', 'failed');
  expect(await failing()).toEqual([]);
});

test('counts only releases that exist, a new one at once, and spares the site', async () => {
  const { site, send, report } = await openSite();
  expect((await report('ccc', 'loaded')).body).toEqual({ counted: 0 });
  expect((await send([{ remote: 'old', release: 'aaa', outcome: 'loaded' }])).body.counted).toBe(0);
  site.list.remotes[0] = row('ccc', '1.2.0');
  expect((await report('ccc', 'loaded')).body).toEqual({ counted: 1 });

  for (let n = 0; n < 40; n++) await report(`made-up-${n}`, 'failed');
  expect((await report('ccc', 'loaded')).body).toEqual({ counted: 1 });
  expect(site.reads).toBe(30);
});

test('says so when the site cannot be read, instead of calling it healthy', async () => {
  const { site, game, failing } = await openSite();
  site.isUp = false;
  expect(await game.asDeveloper('admin?view=releases')).toEqual(refusal(503, 'site_unreadable'));
  await expect(failing()).rejects.toThrow('answered HTTP 502');
});

test('caps the size of a call, the reports in it and the errors that are kept', async () => {
  const { game, send, report, health } = await openSite();
  const failed = { remote: 'shop', release: 'aaa', outcome: 'failed' };
  expect((await report('aaa', 'failed', { error: 'x'.repeat(20_000) })).status).toBe(413);
  expect(await send(Array(21).fill(failed))).toEqual(refusal(400, 'bad_request'));
  expect((await send(Array(20).fill(failed))).body).toEqual({ counted: 1 });

  for (let n = 0; n < 15; n++) await report('aaa', 'failed', { error: `${n} `.repeat(500) });
  const kept = await game.db.query(
    `select length(error) from game.release_counts where error > ''`,
  );
  expect(kept).toEqual(Array(10).fill({ length: 200 }));
  expect(await health('aaa')).toMatchObject({ failures: 16 });
});

test('caps the rate of one caller, and of all together', async () => {
  const { send } = await openSite({ RELEASE_REPORTS_PER_MINUTE: '2' });
  const statuses = [];
  for (const from of [2, 2, 3, 4]) statuses.push((await send([], `127.0.0.${from}`)).status);
  expect(statuses).toEqual([200, 429, 200, 429]);
});
