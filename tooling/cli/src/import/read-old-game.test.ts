import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readAmount } from './read-cells';
import { readBalances, readStakes } from './read-old-game';
import { readTime } from './read-time';

const folder = await mkdtemp(join(tmpdir(), 'bananas-import-'));
afterAll(() => rm(folder, { recursive: true }));

async function saved(content: string | Buffer) {
  const file = join(folder, 'old.csv');
  await writeFile(file, content);
  return file;
}

const PLAIN = 'owner,balance\nalice,1234.5\nbob.wam,2000\n';

test.each([
  ['plain', PLAIN],
  ['Excel, UTF-8', '\uFEFFOwner,Balance\r\nALICE ,"1,234.50"\r\n,\r\nbob.wam,"2,000"\r\n'],
  ['Excel, German', 'sep=;\nBalances\n\nWallet;Balance (BANANAS)\nalice;1.234,5\nbob.wam;2.000\n'],
  ['Excel, Unicode Text', Buffer.from(`\uFEFF${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  [
    'psql',
    ' owner   | pending\n---------+--------\n alice   | 1234.500000000001\n bob.wam | 2.000e3\n(2 rows)\n',
  ],
])('balances read alike from a file saved by: %s', async (_, content) => {
  expect(await readBalances(await saved(content))).toMatchObject({
    problems: [],
    values: [
      { owner: 'alice', amount: 123_450_000_000n },
      { owner: 'bob.wam', amount: 200_000_000_000n },
    ],
  });
});

test('each bad row is named by its line, and inactive stakes are counted', async () => {
  const file = await saved(
    [
      'asset_id,owner,staked_at,is_active,note',
      '"=""1099511627776""",alice,2026-03-14,t,"two\nlines"',
      '1.09951E+12,alice,2026-03-14,t,',
      '1099511627778,alice,03/04/2026,t,',
      '1099511627779,Total,2026-03-14,t,',
      '1099511627780,alice,2026-03-14,t,a,b',
      '1099511627781,alice,2026-03-14,f,',
    ].join('\n'),
  );
  expect(await readStakes(file)).toMatchObject({
    values: [{ nftId: '1099511627776', pending: 0n }],
    inactive: 1,
    problems: [
      expect.stringMatching(/line 4, nft_id: .* rounded by a spreadsheet/),
      expect.stringMatching(/line 5, staked_at: .* --date-order/),
      expect.stringMatching(/line 6, owner: .* Remove the row/),
      expect.stringMatching(/line 7: it has 6 cells/),
    ],
  });
});

test('a file without the columns says which it needs', async () => {
  await expect(readBalances(await saved('name,coins\n'))).rejects.toThrow(
    /owner or .*; balance or/,
  );
});

test('an amount is never guessed', () => {
  expect([readAmount('1e-08'), readAmount('0E-8'), readAmount('0.000')]).toEqual([1n, 0n, 0n]);
  expect(() => readAmount('1,234')).toThrow('could mean');
  expect(() => readAmount('1.234', ['.', ','])).toThrow('two decimal marks');
  expect(() => readAmount('1.5E+06')).toThrow('rounded');
  expect(() => readAmount('-5')).toThrow('cannot be less than 0');
});

test.each([
  '2026-03-14T18:30:00Z',
  '2026-03-14 18:30:00.123456+00',
  '2026-03-14 20:00:00 +01:30',
  '14.03.2026 18:30',
  '3/14/26 6:30 PM',
  'Mar 14, 2026, 18:30:00 UTC',
  '1773513000',
  '1773513000000',
  '46095.7708333333',
])('%s is one and the same time', (text) => {
  expect(readTime(text)).toBe(Date.UTC(2026, 2, 14, 18, 30) / 1000);
});

test.each(['2026-02-30', '2026-03-14 25:00', '1970-01-01', 'yesterday', ''])(
  '"%s" is no time',
  (text) => {
    expect(() => readTime(text)).toThrow('is not a time');
  },
);
