import { bananas } from '@bananas/domain/money/amount';
import { DAY_SECONDS } from '@bananas/domain/time';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unconfirmedStake } from '../stakes/active-stake';
import { comingEvents } from './coming-events';
import { toCalendar } from './to-calendar';

const NOW = Date.UTC(2030, 5, 1, 12) / 1000;
const LAND = { kind: 'land', rarity: 'common' } as const;
const days = (count: number) => count * DAY_SECONDS;

/** Two new Lands staked a minute apart, and one that was staked for 50 days before. */
const events = comingEvents(
  [
    unconfirmedStake('1', LAND, NOW - 60),
    unconfirmedStake('2', LAND, NOW),
    unconfirmedStake('3', LAND, NOW - days(5), days(45)),
  ],
  NOW,
  0,
);

test("a day's unlocks and halvings are one event each, by every NFT's own staked time", () => {
  expect(events.slice(0, 4)).toMatchObject([
    { kind: 'halving', at: NOW + days(10), count: 1, perDay: bananas(225) },
    { kind: 'unlock', at: NOW + days(25), count: 1 },
    { kind: 'unlock', at: NOW + days(30), count: 2 },
    { kind: 'halving', at: NOW + days(30), count: 2, perDay: bananas(125) },
  ]);
});

test('an NFT past its last period has no halving ahead', () => {
  expect(comingEvents([unconfirmedStake('1', LAND, NOW - days(3600))], NOW, 0)).toEqual([]);
});

test('the calendar file has every event, at its time in UTC', () => {
  const text = toCalendar('alice', events, new URL('https://bananas.test/account'));
  const start = new Date((NOW + days(10)) * 1000).toISOString().replace(/[-:]|\.000/g, '');
  expect(text.match(/BEGIN:VEVENT/g)).toHaveLength(events.length);
  expect(new Set(text.match(/UID:.*/g)).size).toBe(events.length);
  expect(text).toContain(`DTSTART:${start}\r\n`);
  expect(text).toContain('SUMMARY:Bananas: 1 stake halves\r\n');
});

test('a file saved after the clocks change has the same ids, and higher numbers', () => {
  vi.stubEnv('TZ', 'Europe/London');
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const stakes = [unconfirmedStake('1', LAND, Date.UTC(2030, 2, 25, 23, 30) / 1000)];
  const [before, after] = [Date.UTC(2030, 2, 26), Date.UTC(2030, 3, 2)].map((now) => {
    vi.setSystemTime(now);
    return toCalendar(
      'alice',
      comingEvents(stakes, now / 1000, 0),
      new URL('https://bananas.test'),
    );
  });
  expect(after.match(/UID:.*/g)).toEqual(before.match(/UID:.*/g));
  const sequenceOf = (text: string) => Number(/SEQUENCE:(\d+)/.exec(text)[1]);
  expect(sequenceOf(after)).toBeGreaterThan(sequenceOf(before));
});
