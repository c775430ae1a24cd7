import { expect, test } from 'vitest';
import { runBananas } from '../test-support/run-bananas';
import { tempFolder } from '../test-support/small-builds';

test('help succeeds, and each mistake fails with its reason', async () => {
  expect(await runBananas(['--help'])).toMatchObject({ code: 0 });
  const missing = `${await tempFolder()}/missing`;
  for (const [args, reason] of [
    [['pubish'], 'Did you mean publish?'],
    [['publish', 'staking'], "'--to <dir>' not specified"],
    [['start', '--port', 'http'], 'Give a number'],
    [['rollback', 'staking', '--to', missing], 'holds no site'],
    [['promote', 'staking', '--to', missing, '--percent', '101'], 'whole number from 0 to 100'],
  ] as const) {
    expect(await runBananas([...args])).toEqual({
      code: 1,
      output: expect.stringContaining(reason),
    });
  }
});
