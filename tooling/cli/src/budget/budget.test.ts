import { startScratchSandbox } from '@bananas/sandbox/test-support/scratch-sandbox';
import { expect, onTestFinished, test, vi } from 'vitest';
import { budget } from './budget';

test('a budget is shown, and set from an amount as people type it', async () => {
  const { secrets, close } = await startScratchSandbox();
  onTestFinished(close);
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  const run = async (feature: string, amount?: string) => {
    await budget(feature, amount, { secrets });
    return printed.mock.lastCall?.[0];
  };

  expect(await run('roulette')).toBe('roulette has credited 0 of its budget of 0 BANANAS.');
  expect(await run('roulette', '1,000,000.5')).toContain('budget of 1,000,000.5 BANANAS');
  await expect(run('roulette', '-5')).rejects.toThrow('The amount');
  await expect(run('roulette', '1,000')).rejects.toThrow('The amount');
  await expect(run('roulete', '5')).rejects.toThrow(/no feature "roulete".*roulette/);
  expect(await run('roulette')).toContain('budget of 1,000,000.5 BANANAS');
  expect(await run('staking')).toMatch(
    /of its budget of 80,000,000 BANANAS, which is the setting REWARD_POOL/,
  );
  await expect(run('staking', '5')).rejects.toThrow('REWARD_POOL');
});
