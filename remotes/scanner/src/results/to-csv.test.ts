import { expect, test } from 'vitest';
import { scanRow } from '../test-support/scan-row';
import { toCsv } from './to-csv';

test('writes each column, and the id again as text that a spreadsheet will not round', () => {
  expect(toCsv([scanRow('1099511627776')]).split('\r\n')).toEqual([
    'asset_id,template_id,rarity,staked_wallet,current_owner,days_left,status,halving_period,whereabouts,asset_id_text,warning',
    '1099511627776,898535,rare,alice,alice,12,OK,3,held,#1099511627776,',
  ]);
});

test.each(['=1+1', '+1', '-1', '@A1', '\t=1', '=1\n+1'])('an owner named %j stays text', (name) => {
  expect(toCsv([scanRow(1, { current_owner: name })])).toContain(`,"'${name}",`);
});

test('a row that may be out of date says so', () => {
  expect(toCsv([scanRow(1, { stale: true })])).toMatch(/,,Not known,.*,#1,May be out of date/);
});
