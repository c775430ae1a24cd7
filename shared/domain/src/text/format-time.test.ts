import { expect, test } from 'vitest';
import { formatDate, formatDateTime, formatDuration } from './format-time';

test.each([
  [-5, '0s'],
  [0, '0s'],
  [0.2, '1s'],
  [125, '2m 5s'],
  [3_600, '1h'],
  [86_460, '1d'],
  [30 * 86_400 - 1, '29d 23h'],
])('%d seconds read as %s', (seconds, text) => {
  expect(formatDuration(seconds)).toBe(text);
});

test("a date names its month, in the reader's time zone", () => {
  const moment = new Date(2027, 0, 24, 14, 5);
  expect(formatDate(moment)).toBe('24 Jan 2027');
  expect(formatDateTime(moment.toISOString())).toBe('24 Jan 2027, 14:05');
});
