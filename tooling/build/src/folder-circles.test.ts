import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { findApp, remoteNames } from './apps';

// The linter finds circles among files. Folders can form one although no file is part of any.

const RELATIVE_IMPORT = /(?:from |import |import\()'(\.[^']*)'/g;
const SOURCE = /(?<!\.test)\.tsx?$/;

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

function readSources(dir: string) {
  return Object.fromEntries(
    readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .filter((file) => SOURCE.test(file) && !file.includes('test-support'))
      .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(dir, file), 'utf8')]),
  );
}

test.each(remoteNames())("%s's folders import each other one way only", (name) => {
  const files = readSources(join(findApp(name).dir, 'src'));
  expect(Object.keys(files)).toContain('mounts.ts');
  expect(findCircle(files)).toBeUndefined();
});

test('a circle is found through different files, types and lazy imports', () => {
  const files = {
    'page.tsx': "import { List } from './list/list';",
    'list/list.tsx': "import type { Row } from '../rows/row';",
    'rows/chart.tsx': "const load = () => import('../list/scale');",
  };
  expect(findCircle(files)).toEqual(['list/list.tsx > rows/row', 'rows/chart.tsx > list/scale']);
});
