import * as v from 'valibot';
import { expect, test } from 'vitest';
import { describeIssue } from './describe-issue';

const lost = v.pipe(
  v.string(),
  v.transform(() => undefined),
  v.bigint('must be an amount'),
);
const actions = v.variant('action', [
  v.object({ action: v.literal('list') }),
  v.object({ action: v.picklist(['claim', 'unstake']) }),
]);

test.each([
  [v.object({ a: v.string() }), {}, 'a is missing'],
  [v.object({ a: lost }), { a: 'given' }, 'a must be an amount'],
  [v.object({ a: v.string() }), { a: null }, 'a must be text'],
  [v.object({ a: v.array(v.boolean()) }), { a: [true, 1] }, 'a.1 must be true or false'],
  [v.object({ a: v.union([v.number(), v.string()]) }), { a: [] }, 'a must be a number or text'],
  [v.object({ a: v.object({ b: v.string() }) }), { a: [] }, 'a must be an object'],
  [v.pipe(v.number(), v.minValue(1)), 0, 'The value fails the check "min value >=1"'],
  [actions, { action: 'steal' }, 'action must be "list", "claim" or "unstake"'],
  [actions, {}, 'action is missing'],
  [actions, [], 'The value must be an object'],
  [actions, 7, 'The value must be an object'],
])('names the field and the cause: %#', (schema, value, sentence) => {
  expect(describeIssue(v.safeParse(schema, value).issues[0])).toBe(sentence);
});
