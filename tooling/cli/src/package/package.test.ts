import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { expect, test } from 'vitest';
import { outsideManifest } from '../new/outside-manifest';

const read = (file: string) => readFileSync(join(WORKSPACE_DIR, file), 'utf8');
const { dependencies, version } = JSON.parse(read('package.json'));

// npm cannot read the catalog, so the root package.json repeats these versions.
test("the package's dependencies have the catalog's versions", () => {
  const lines = read('pnpm-workspace.yaml').matchAll(/^ {2}'?([^\s':]+)'?: (\S+)$/gm);
  const shared = [...lines].filter(([, name]) => name in dependencies);
  expect(shared.length).toBeGreaterThan(0);
  expect(dependencies).toMatchObject(Object.fromEntries(shared.map((line) => line.slice(1))));
});

test.each(['backend', 'clients', 'domain', 'host', 'site', 'ui'])(
  'the package depends on all that its copy of %s imports',
  (name) => {
    const needed = Object.keys(JSON.parse(read(`shared/${name}/package.json`)).dependencies);
    // The shell alone loads the fonts.
    const outside = needed.filter((each) => !/^@(bananas|fontsource)/.test(each));
    expect(Object.keys(dependencies)).toEqual(expect.arrayContaining(outside));
  },
);

test.each(['leaderboard', 'packs'])(
  'the example %s has the package.json that a new project gets',
  (name) => {
    expect(JSON.parse(read(`examples/${name}/package.json`))).toEqual(
      outsideManifest(name, `file:../../bananas-${version}.tgz`),
    );
  },
);
