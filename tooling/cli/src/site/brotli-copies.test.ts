import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tempFolder } from '../test-support/small-builds';
import { captureOutput, makeTestSite } from '../test-support/test-site';
import { prune } from './prune';
import { rollback } from './rollback';

const LONG = `/* ${'banana '.repeat(300)} */`;

test('published scripts get true Brotli copies, which a rollback ignores and pruning deletes', async () => {
  captureOutput();
  const to = await tempFolder();
  const site = await makeTestSite(to);
  const copies = async () =>
    (await readdir(to, { recursive: true })).filter((path) => path.endsWith('.br'));
  await site.publishShell({ version: '1.1.0', script: LONG });
  await site.publishRemote('market', {
    version: '1.1.0',
    lazy: LONG,
    files: { 'lazy.js.br': 'out of date' },
  });

  expect(await copies()).toHaveLength(2);
  for (const path of await copies()) {
    const script = await readFile(join(to, path.replace(/\.br$/, '')));
    expect(brotliDecompressSync(await readFile(join(to, path)))).toEqual(script);
  }

  await site.publishRemote('market', { version: '1.2.0' });
  await rollback('market', { to });
  expect((await site.lists()).live).toEqual(['market 1.1.0']);

  for (const version of ['1.3.0', '1.4.0', '1.5.0', '1.6.0']) {
    await site.publishShell({ version });
    await site.publishRemote('market', { version });
  }
  await prune({ to, keep: 0, days: 0 });
  expect(await copies()).toEqual([]);
});
