import { expect, test } from 'vitest';
import { pickHeadlines } from './headlines';

const usable = (route: string, value: number) => ({
  name: `Visitor: Time until ${route} is usable, x one app`,
  value,
  target: 1.15,
});

test.each([1.2, NaN])('a headline shows its worst measure, also when that is %d', (value) => {
  const measures = [
    usable('/', 1),
    usable('/stake', value),
    { name: 'Other', value: 9, target: 1 },
  ];
  expect(pickHeadlines(measures)).toEqual([
    {
      name: 'A visitor can use a page, x one app',
      value,
      target: 1.15,
      detail: expect.stringMatching(/^worst of 2: .*\/stake/),
    },
  ]);
});
