import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { x } from 'tinyexec';
import { expect, onTestFinished, test } from 'vitest';
import { describeLeftOut, leftOutByPlaywright, readNeeds, skippedByVitest } from './left-out-tests';

const PROJECT = {
  'vitest.config.js': "export default { test: { include: ['*.test.js'] } };",
  'bucket.test.js': `// Needs MinIO.
    import { describe, test } from 'vitest';
    test('runs', () => {});
    describe.runIf(false)('in a bucket', () => test.each([1, 2])('publishes %i', () => {}));`,
  'playwright.config.js': `export default { projects: ['site', 'deploy'].map(
    (name) => ({ name, testMatch: name + '.spec.js' })) };`,
  'site.spec.js': `import { test } from '@playwright/test';
    test('runs', () => {});
    test('skips itself', () => test.skip());`,
  'deploy.spec.js': `// Needs nginx.
    import { test } from '@playwright/test';
    test.describe('on nginx', () => test('serves', () => {}));`,
};

test('each test that the real runners skipped or never chose is named, with what it needs', async () => {
  // Inside the repository, where both runners can be imported.
  await mkdir(join(WORKSPACE_DIR, '.cache'), { recursive: true });
  const cwd = await mkdtemp(join(WORKSPACE_DIR, '.cache/left-out-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  for (const [file, text] of Object.entries(PROJECT)) await writeFile(join(cwd, file), text);
  async function report(runner: string, ...args: string[]) {
    const options = { nodeOptions: { cwd }, throwOnError: true };
    return JSON.parse((await x(runner, [...args, '--reporter=json'], options)).stdout);
  }

  const all = await report('playwright', 'test', '--list');
  const tests = [
    ...skippedByVitest(await report('vitest', 'run')),
    ...leftOutByPlaywright(
      all,
      await report('playwright', 'test', '--project=site', '--output=out'),
    ),
  ];
  expect(describeLeftOut(tests, cwd).split('\n\n').slice(1)).toEqual([
    'bucket.test.js needs MinIO.\n  - in a bucket › publishes 1\n  - in a bucket › publishes 2',
    'deploy.spec.js needs nginx.\n  - on nginx › serves',
    expect.stringMatching(/^site.spec.js does not say why.*\n {2}- skips itself$/),
    expect.stringContaining('Tests left out: 4.'),
  ]);
});

test('every deploy spec says what it needs', async () => {
  const dir = join(WORKSPACE_DIR, 'e2e/deploy');
  const specs = (await readdir(dir)).filter((file) => file.endsWith('.spec.ts'));
  expect(specs).toContain('hosts.spec.ts');
  expect(specs.filter((file) => !readNeeds(join(dir, file)))).toEqual([]);
});
