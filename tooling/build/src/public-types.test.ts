import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WORKSPACE_DIR } from './apps';
import { listPublicTypes } from './test-support/public-types';

describe.each(['host', 'backend'])('@bananas/%s', (name) => {
  const dir = join(WORKSPACE_DIR, 'shared', name);
  // Not a Vitest snapshot, which `--update` would rewrite to accept a removal.
  const released = readFileSync(join(dir, 'public-types.txt'), 'utf8')
    .split(/\r?\n/)
    .filter(Boolean);
  const current = listPublicTypes(join(dir, 'src/index.ts'));

  test('keeps every type that has been released', () => {
    const lost = released.filter((line) => !current.includes(line));
    expect(lost, 'Features rely on these. Put them back as they were.').toEqual([]);
  });

  test('has every export on record', () => {
    const added = current.filter((line) => !released.includes(line));
    expect(added, 'Add these to public-types.txt, and raise the minor version.').toEqual([]);
  });
});
