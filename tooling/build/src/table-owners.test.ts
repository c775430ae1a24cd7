import { expect, test } from 'vitest';
import { findForeignSql, readFeatureSources } from './table-owners';

const found = readFeatureSources();
const withShop = (files: Record<string, string>) => findForeignSql({ ...found, shop: files });

test('no feature’s SQL touches what another has not published, nor the platform’s a feature’s', () => {
  expect(Object.keys(found.staking).length).toBeGreaterThan(20);
  expect(findForeignSql(found)).toEqual([]);
});

test.each([
  ['sell.ts', 'db.query(`update game.balances set balance = 0`)', 'balances', 'platform'],
  ['sell.ts', 'db.query(`select * from "game" . "STAKES"`)', 'stakes', 'staking'],
  ['sell.ts', 'db.query(`select * from game.transfer_follower`)', 'transfer_follower', 'staking'],
  ['sell.ts', 'db.query(`select game.lock_pool()`)', 'lock_pool', 'staking'],
  ['20300101000000_packs.sql', 'alter table game.orders add pack text', 'orders', 'platform'],
  [
    '20300101000000_mine.sql',
    `comment on view game.ledger_entries is 'Published'`,
    'ledger_entries',
    'platform',
  ],
])('%s may not hold: %s', (file, text, name, owner) => {
  expect(withShop({ [file]: text })).toEqual([
    `${file} uses game.${name}, which belongs to ${owner}.`,
  ]);
});

test('a feature may use its own tables and published views', () => {
  const files = {
    '20300101000000_shop.sql': 'create table game.shop_hats (owner text)',
    'sell.ts': 'db.query(`select from game.shop_hats join game.stake_records using (owner)`)',
  };
  expect(withShop(files)).toEqual([]);
});
