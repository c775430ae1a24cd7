import { ControlsAnswer, FundsAnswer, HealthAnswer } from '@bananas/domain/wire/admin';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { amounts, HEALTHY, PLENTY } from '../test-support/healthy-views';
import { findProblems } from './find-problems';

function problemsWith(change: object) {
  return findProblems({
    controls: v.parse(ControlsAnswer, { ...HEALTHY.controls, ...change }),
    funds: v.parse(FundsAnswer, { ...HEALTHY.funds, ...change }),
    health: v.parse(HealthAnswer, { ...HEALTHY.health, ...change }),
    queue: undefined,
  });
}

test('a healthy game has none', () => {
  expect(problemsWith({})).toEqual([]);
});

const noRam = { cpu: PLENTY, ram: { available: 5, max: 1000 } };

test.each([
  ['1,500 BANANAS short', { treasury: { ...amounts({ balance: 0, spare: -1500 }), days_left: 0 } }],
  ['runs out within 14 days', { treasury: { ...HEALTHY.funds.treasury, days_left: 13 } }],
  ['balance is unknown', { treasury: { unknown: 'No answer.' } }],
  ['new stakes may be refused', { pool: { ...HEALTHY.funds.pool, ...amounts({ room: 99 }) } }],
  ['Signing has stopped', { unknown_payouts: ['ab'] }],
  ['minter is low on RAM', { signers: [{ role: 'minter', account: 'minter', resources: noRam }] }],
  ['claims are waiting', { follower: { lag: 601, limit: 600 } }],
  ['has never run', { worker: [] }],
  ['last ran 5m ago', { worker: [{ step: 'moves', seconds_ago: 300, error: null }] }],
  ['failing at: moves', { worker: [{ step: 'moves', seconds_ago: 1, error: 'HTTP 503' }] }],
  ['Paused: mints', { mints_paused: true }],
  ['cap is used up', amounts({ daily_withdrawal_cap: 50 })],
])('says "%s"', (words, change) => {
  expect(problemsWith(change)).toEqual([expect.stringContaining(words)]);
});
