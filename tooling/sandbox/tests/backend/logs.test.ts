import { storeLog } from '@bananas/backend/logs/log-files';
import { expect, test } from 'vitest';
import { refusal } from '../../src/test-support/player-actions';
import { createOperatedGame } from '../../src/test-support/operated-game';

const ENTRY = { timestamp: 1, category: 'function', action: 'staking', duration: 9, success: true };

test('anyone uploads, and the developer reads the newest first, without secrets', async () => {
  const game = await createOperatedGame();
  const { token } = await game.player('alice');
  await game.call('logs', { logs: [ENTRY] });
  game.wait(1);
  const leaky = { ...ENTRY, action: token, message: `signed by ${game.env.HOT_KEY}`, token };
  expect(await game.call('logs', { logs: [leaky] })).toEqual({ status: 200, body: { stored: 1 } });

  const { paths } = (await game.asDeveloper('logs?list=50')).body;
  expect(paths).toHaveLength(2);
  expect((await game.asDeveloper('logs?list=1')).body.paths).toEqual([paths[0]]);
  expect((await game.asDeveloper(`logs?path=${paths[0]}`)).body).toEqual({
    logs: [{ ...ENTRY, action: '[redacted]', message: 'signed by [redacted]' }],
  });
  expect(await game.asDeveloper('logs?path=gone.json')).toMatchObject(
    refusal(404, 'log_not_found'),
  );
  expect(await game.asDeveloper('logs?path=../x.json')).toMatchObject(refusal(400, 'bad_request'));
});

test('uploads are capped in entries and bytes, and by the minute for one and for all', async () => {
  const game = await createOperatedGame({ env: { LOG_UPLOADS_PER_MINUTE: '2' } });
  const upload = (caller: string, logs: object[] = [ENTRY]) =>
    game.call('logs', { logs }, { 'x-forwarded-for': caller });

  expect(await upload('a', Array(201).fill(ENTRY))).toMatchObject(refusal(400, 'bad_request'));
  expect(await upload('a', [{ ...ENTRY, message: 'x '.repeat(33_000) }])).toMatchObject(
    refusal(413, 'body_too_large'),
  );
  const statuses = [];
  for (const caller of ['a', 'a', 'b', 'c']) statuses.push((await upload(caller)).status);
  expect(statuses).toEqual([200, 429, 200, 429]);
  game.wait(60);
  expect(await upload('a')).toMatchObject({ status: 200 });
});

test('the worker deletes files after 14 days, 200 a round, and seldom asks Storage', async () => {
  let listings = 0;
  const game = await createOperatedGame({
    standIn: ({ pathname }) => {
      if (pathname.includes('/list/')) listings++;
    },
  });
  const stored = async () => (await game.db.query('select from sandbox.objects')).length;
  await game.db.query('delete from sandbox.objects');
  for (let file = 0; file < 201; file++) await storeLog(game.deps, [ENTRY]);
  await game.call('logs', { logs: [ENTRY] });
  game.wait(13 * 86_400);
  await game.call('logs', { logs: [ENTRY] });
  await game.run(2);
  expect([await stored(), listings]).toEqual([203, 0]);

  game.wait(86_400);
  await game.run(2);
  expect(await stored()).toBe(3);
  await game.run(20);
  expect([await stored(), listings]).toEqual([1, 2]);
});
