import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { expect, test } from 'vitest';

const locate = (path: string) => posix.join(WORKSPACE_DIR, path);
const read = (path: string) => readFileSync(locate(path), 'utf8');
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, hit]) => hit);
const withoutCode = (page: string) => page.replaceAll(/^```[\s\S]*?^```/gm, '');

const FILES = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], {
  cwd: WORKSPACE_DIR,
  encoding: 'utf8',
})
  .split('\0')
  .filter((file) => file && !/\.(png|gz|tgz|br|wasm)$/.test(file) && existsSync(locate(file)));
const PAGES = FILES.filter((file) => file.endsWith('.md'));

/** As GitHub makes them from the headings. */
function anchorsOf(path: string) {
  return matches(withoutCode(read(path)), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function leadsNowhere(link: string) {
  const [file, anchor] = link.split('#');
  return !existsSync(locate(file)) || (anchor && !anchorsOf(file).includes(anchor));
}

/** From the repository's root. */
function linksIn(page: string) {
  return matches(withoutCode(read(page)), /\]\((?!https?:)([^)]+)\)/g).map((link) =>
    link.startsWith('#') ? page + link : posix.join(posix.dirname(page), link),
  );
}

test.each(PAGES)('every link in %s leads to a file and a heading', (page) => {
  expect(linksIn(page).filter(leadsNowhere)).toEqual([]);
});

test('every page that code, a message, a template or an example names is there', () => {
  const named = FILES.flatMap((file) =>
    matches(read(file), /\b(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g).map((link) => ({ file, link })),
  );
  expect(named.map(({ file }) => file)).toContain('examples/mainnet/secrets.env');
  expect(named.filter(({ link }) => leadsNowhere(link))).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = linksIn('README.md').map((link) => link.split('#')[0]);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});
