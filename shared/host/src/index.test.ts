import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listPublicTypes } from './test-support/public-types';

// Not a Vitest snapshot, which `--update` would rewrite to accept a removal.
const released = readFileSync(new URL('../public-types.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter(Boolean);
const current = listPublicTypes();

test('keeps every type that has been released', () => {
  const lost = released.filter((line) => !current.includes(line));
  expect(lost, 'Live remotes rely on these. Put them back as they were.').toEqual([]);
});

test('has every export on record', () => {
  const added = current.filter((line) => !released.includes(line));
  expect(added, "Add these to public-types.txt, and raise the host's minor version.").toEqual([]);
});
