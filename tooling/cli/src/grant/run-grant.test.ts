import { userInfo } from 'node:os';
import { startScratchSandbox } from '@bananas/sandbox/test-support/scratch-sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { runBananas } from '../test-support/run-bananas';
import { withBackend } from '../with-backend';

test(
  'a grant is made once from what people type, and is logged and audited',
  { timeout: 120_000 },
  async () => {
    const { url, secrets, close } = await startScratchSandbox();
    onTestFinished(close);
    await fetch(`${url}/sandbox/accounts`, { method: 'POST', body: '{"name":"unlucky"}' });
    const run = (...args: string[]) => runBananas([...args, '--secrets', secrets]);
    const grant = (account: string, amount: string, id = 'outage') =>
      run('grant', account, amount, '--reason', 'For the outage', '--id', id);

    expect(await grant('@Unlucky', '1,250.5')).toEqual({
      code: 0,
      output:
        'Granted 1,250.5 BANANAS to unlucky.\nThe off-chain balance of unlucky is 1,250.5 BANANAS.\n',
    });
    expect(await grant('unlucky', '1250.50')).toEqual({
      code: 0,
      output: expect.stringMatching(/Nothing more was credited.\n.* is 1,250.5 BANANAS/),
    });
    expect(await grant('nobody', '5', 'other')).toEqual({
      code: 1,
      output: expect.stringContaining('no account nobody on chain'),
    });
    expect(await grant('unlucky', '1,000', 'other')).toEqual({
      code: 1,
      output: expect.stringContaining('could mean 1000 or 1.000'),
    });
    expect(await run('audit')).toEqual({
      code: 0,
      output: expect.stringContaining('1 grant(s) have credited 1,250.5 BANANAS'),
    });

    await withBackend({ secrets }, async ({ db }) => {
      expect(await db.query('select who from game.operator_log')).toEqual([
        { who: expect.stringContaining(`${userInfo().username}@`) },
      ]);
      await db.query('delete from game.grants');
    });
    expect(await run('audit')).toEqual({
      code: 1,
      output: expect.stringContaining(
        'What grants credited to unlucky is 1,250.5, but should be 0.',
      ),
    });
  },
);
