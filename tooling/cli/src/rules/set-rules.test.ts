import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { startScratchSandbox } from '@bananas/sandbox/test-support/scratch-sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { runBananas } from '../test-support/run-bananas';
import { readRulesFile } from './read-rules-file';

const dir = await mkdtemp(join(tmpdir(), 'bananas-rules-'));
const file = join(dir, 'rules.json');
const FIRST = JSON.stringify({ version: 1, ...FIRST_RULES }, null, 2);
afterAll(() => rm(dir, { recursive: true }));

test('what get prints can be edited and set, and the site then has it', async () => {
  const sandbox = await startScratchSandbox();
  onTestFinished(() => sandbox.close());
  const rules = (...args: string[]) => runBananas(['rules', ...args, '--secrets', sandbox.secrets]);
  const inForce = async () => (await fetch(`${sandbox.url}/functions/v1/rules`)).json();

  const { output } = await rules('get');
  expect(JSON.parse(output)).toEqual({ version: 1, ...FIRST_RULES });
  await writeFile(file, output.replace('898488', '5'));
  expect(await rules('set', file)).toEqual({
    code: 1,
    output: expect.stringContaining('Template 5, given for the Breed Pass, is not on chain'),
  });

  await writeFile(file, output.replace('1800', '3000'));
  expect((await rules('set', file, '--dry-run')).output).toContain('version 1 stays in force');
  expect(await rules('set', file)).toEqual({
    code: 0,
    output:
      'Mythic fee: 1,800 BANANAS -> 3,000 BANANAS\n' +
      "With these rules and today's stakes, the best pair (two mythics) repays its fee of 3,000 BANANAS in 5.6 days.\n" +
      'Version 2 is in force.\n',
  });
  expect(await inForce()).toMatchObject({ version: 2, breed_fees: { mythic: 3000 } });
}, 180_000);

test('a file that PowerShell saved gives the same rules', async () => {
  await writeFile(file, `\uFEFF${FIRST.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await readRulesFile(file)).toEqual({ version: 1, ...FIRST_RULES });
});

test.each([
  ['"rare": 70', '"rare": 75', 'odds.rare.children must add up to 100, not 105'],
  ['"rare": 70', '"rare": 70, "epik": 0', 'Did you mean "odds.rare.children.epic"?'],
  ['"pass_price"', '"passPrice"', 'Did you mean "pass_price"?'],
  ['8000', '"8,000"', 'pass_price must be a whole number of BANANAS'],
  ['8000', '8,000', 'cannot be read as JSON'],
])('a file with %s as %s is refused with the cause', async (right, wrong, cause) => {
  await writeFile(file, FIRST.replace(right, wrong));
  await expect(readRulesFile(file)).rejects.toThrow(cause);
});
