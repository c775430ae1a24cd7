import { createOperatedGame } from '@bananas/sandbox/test-support/operated-game';
import { expect, test } from 'vitest';
import { pause, resume } from './pauses';
import { noteStarted } from './project-state';

test('a deployment resumes what it paused, and nothing that the operator or another one did', async () => {
  const game = await createOperatedGame();
  const set = (switches: object) =>
    game.asDeveloper('admin', { action: 'set_controls', ...switches });
  const pauseFor = (part: string) => game.db.transaction((tx) => pause(tx, [part], [part]));
  const resumeFor = async (part: string) =>
    (await game.db.transaction((tx) => resume(tx, [part]))).toSorted();
  await game.db.transaction((tx) => noteStarted(tx, { parts: [] }, [], null));

  await set({ mints_paused: true });
  expect(await pauseFor('packs')).toEqual(['packs']);
  const paused = await pauseFor('platform');
  expect(paused).toEqual(expect.arrayContaining(['withdrawals', 'staking', 'breeding']));
  await set({ staking_paused: true });

  expect(await resumeFor('platform')).toEqual(
    paused.filter((name) => name !== 'staking').toSorted(),
  );
  expect(await game.db.query('select withdrawals_paused, mints_paused from game.controls')).toEqual(
    [{ withdrawals_paused: false, mints_paused: true }],
  );
  expect(await resumeFor('packs')).toEqual(['packs']);
  expect(await game.db.query('select name from game.features where paused')).toEqual([
    { name: 'staking' },
  ]);
});
