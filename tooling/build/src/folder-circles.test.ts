import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { WORKSPACE_DIR } from './apps';

// The linter finds circles among files. Folders can form one although no file is part of any.

const RELATIVE_IMPORT = /(?:from |import |import\()'(\.[^']*)'/g;
const SOURCE = /(?<!\.test)\.(tsx?|js)$/;
const NOT_SOURCE = /^(\.|(node_modules|dist|templates|tests|test-support)$)/;

/** Takes each file's text by its path, and gives one circle, with the import behind each step. */
function findCircle(files: Record<string, string>) {
  const imports = Object.entries(files)
    .flatMap(([file, text]) =>
      [...text.matchAll(RELATIVE_IMPORT)].map(([, path]) => {
        const target = posix.join(posix.dirname(file), path);
        return { from: posix.dirname(file), to: posix.dirname(target), why: `${file} > ${target}` };
      }),
    )
    .filter(({ from, to }) => from !== to);

  const cleared = new Set<string>();
  function follow(folder: string, trail: typeof imports): string[] | undefined {
    const start = trail.findIndex(({ from }) => from === folder);
    if (start >= 0) return trail.slice(start).map(({ why }) => why);
    if (cleared.has(folder)) return undefined;
    for (const step of imports.filter(({ from }) => from === folder)) {
      const circle = follow(step.to, [...trail, step]);
      if (circle) return circle;
    }
    cleared.add(folder);
    return undefined;
  }
  return imports.map(({ from }) => follow(from, [])).find(Boolean);
}

function list(dir: string) {
  return readdirSync(join(WORKSPACE_DIR, dir), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .map((entry) => ({ path: `${dir}/${entry.name}`, isFolder: entry.isDirectory() }));
}

function sourcesIn(dir: string): string[] {
  return list(dir).flatMap(({ path, isFolder }) => {
    if (isFolder) return sourcesIn(path);
    return SOURCE.test(path) ? [path] : [];
  });
}

const PACKAGES = ['shared', 'remotes', 'tooling']
  .flatMap(list)
  .filter(({ isFolder }) => isFolder)
  .map(({ path }) => path);

test.each(['shell', ...PACKAGES])('the folders of %s import each other one way only', (dir) => {
  const sources = sourcesIn(dir);
  const files = sources

    .map((path) => [path, readFileSync(join(WORKSPACE_DIR, path), 'utf8')]);
  expect(sources).not.toEqual([]);
  expect(findCircle(Object.fromEntries(files))).toBeUndefined();
});

test('a circle is found through different files, types and lazy imports', () => {
  const files = {
    'page.tsx': "import { List } from './list/list';",
    'list/list.tsx': "import type { Row } from '../rows/row';",
    'rows/chart.tsx': "const load = () => import('../list/scale');",
  };
  expect(findCircle(files)).toEqual(['list/list.tsx > rows/row', 'rows/chart.tsx > list/scale']);
});
