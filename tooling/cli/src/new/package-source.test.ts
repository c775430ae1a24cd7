import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageSource } from './package-source';

async function sourceFor({ asked, resolved }: { asked?: string; resolved?: string }) {
  const root = await mkdtemp(join(tmpdir(), 'bananas source-'));
  onTestFinished(() => rm(root, { recursive: true }));
  const files = {
    'downloads/bananas.tgz': {},
    'outer/package.json': { dependencies: { bananas: asked } },
    'outer/node_modules/.package-lock.json': { packages: { 'node_modules/bananas': { resolved } } },
    'outer/node_modules/bananas/package.json': { name: 'bananas', version: '1.2.3' },
  };
  for (const [file, json] of Object.entries(files)) {
    await mkdir(dirname(join(root, file)), { recursive: true });
    await writeFile(join(root, file), JSON.stringify(json));
  }
  const project = join(root, 'outer/teams/fruit-shop');
  return { project, spec: packageSource(project, join(root, 'outer/node_modules/bananas')) };
}

test('a git URL is pinned to the installed commit', async () => {
  const asked = 'git+https://git.example.com/bananas.git';
  expect((await sourceFor({ asked, resolved: `${asked}#abc123` })).spec).toBe(`${asked}#abc123`);
});

test("a tarball's path is made relative to the new project", async () => {
  const { spec } = await sourceFor({ asked: 'file:../downloads/bananas.tgz' });
  expect(spec).toBe('file:../../../downloads/bananas.tgz');
});

test.each([
  ['the tarball has been deleted', 'file:../gone.tgz'],
  ['only a version is known, which the public registry would answer', '^1.0.0'],
])('the installed copy is packed when %s', async (_, asked) => {
  const { project, spec } = await sourceFor({ asked });
  expect(spec).toBe('file:vendor/bananas-1.2.3.tgz');
  expect(existsSync(join(project, 'vendor/bananas-1.2.3.tgz'))).toBe(true);
});
