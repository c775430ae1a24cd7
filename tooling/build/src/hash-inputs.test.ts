import { appendFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hashInputs } from './hash-inputs';

async function changesHash(file: string) {
  const dir = await mkdtemp(join(tmpdir(), 'bananas-inputs-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  await mkdir(join(dir, 'src'));
  for (const known of ['package.json', 'remote.config.ts', 'src/shop-page.tsx']) {
    await writeFile(join(dir, known), '');
  }
  const before = hashInputs(dir);
  await appendFile(join(dir, file), '\n');
  return hashInputs(dir) !== before;
}

test.each(['src/shop-page.tsx', 'src/new.module.css', 'remote.config.ts', 'package.json'])(
  'a change to %s calls for a build',
  async (file) => expect(await changesHash(file)).toBe(true),
);

test('a change to a test does not', async () => {
  expect(await changesHash('src/shop-page.test.tsx')).toBe(false);
});
