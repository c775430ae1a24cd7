import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { findServerCode } from '@bananas/build/server-files';
import { SiteConfig } from '@bananas/site/site-config';
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { createProgram } from './program/commands';

const locate = (path: string) => posix.join(WORKSPACE_DIR, path);
const read = (path: string) => (existsSync(locate(path)) ? readFileSync(locate(path), 'utf8') : '');
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, hit]) => hit);

const PAGES = [
  'README.md',
  ...readdirSync(locate('docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const MANUAL = PAGES.map(read).join('\n');
const isNamed = (name: string) => new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(MANUAL);

function readSources(dir: string) {
  if (!existsSync(locate(dir))) return [];
  return readdirSync(locate(dir), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.includes('test-support'))
    .map((file) => read(`${dir}/${file}`));
}

const SERVERS = [
  { home: 'shared/backend', sources: readSources('shared/backend/src') },
  ...readdirSync(locate('remotes')).map((name) => ({
    home: `remotes/${name}`,
    sources: readSources(`remotes/${name}/server`),
  })),
];

/** Given to `Refusal`, to a function of the file that makes one, or as `code` in an object. */
function codesIn(source: string) {
  const makers = matches(source, /function (\w+)\(\s*code: string/g).map((name) => `|${name}\\(`);
  return matches(
    source,
    new RegExp(`(?:Refusal\\(\\s*\\d+,|\\bcode:${makers.join('')})\\s*'(\\w+)'`, 'g'),
  );
}

const LISTED_CODES = matches(read('docs/functions.md'), /^\| \d{3} +\|([^|]+)\|/gm).flatMap(
  (cell) => matches(cell, /`(\w+)`/g),
);

test('no error code is put together from parts, so each can be searched for', () => {
  const built = SERVERS.flatMap(({ sources }) =>
    matches(sources.join('\n'), /Refusal\(\s*\d+,\s*(`[^`]*`)/g),
  );
  expect(built).toEqual([]);
});

test('functions.md lists every error code that the server can answer', () => {
  // A feature may list its own in a README, so that adding one changes nothing outside its folder.
  const unlisted = SERVERS.flatMap(({ home, sources }) =>
    sources
      .flatMap(codesIn)
      .filter(
        (code) =>
          !LISTED_CODES.includes(code) && !read(`${home}/README.md`).includes(`\`${code}\``),
      ),
  );
  expect(unlisted).toEqual([]);
});

test('functions.md lists each error code once, and none that the server lacks', () => {
  const answered = new Set(SERVERS.flatMap(({ sources }) => sources.flatMap(codesIn)));
  expect(LISTED_CODES).toContain('pool_full');
  expect(LISTED_CODES.filter((code) => !answered.has(code))).toEqual([]);
  expect(LISTED_CODES.filter((code, at) => LISTED_CODES.indexOf(code) < at)).toEqual([]);
});

const withoutCode = (page: string) => page.replaceAll(/^```[\s\S]*?^```/gm, '');

/** As GitHub makes them from the headings. */
function anchorsOf(path: string) {
  return matches(withoutCode(read(path)), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('every link in %s leads to a file and a heading', (page) => {
  const broken = matches(withoutCode(read(page)), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? posix.join(posix.dirname(page), file) : page;
    return !existsSync(locate(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README links to every page', () => {
  const readme = read('README.md');
  expect(PAGES.slice(1).filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});

test('the manual names every setting of the backend, the sandbox and the site', () => {
  const schemas = [
    'shared/backend/src/deps/settings.ts',
    'remotes/staking/contract/settings.ts',
    'tooling/sandbox/src/server/read-environment.ts',
    ...Object.values(findServerCode())
      .flatMap(({ settings = [] }) => settings)
      .map(({ feature, name }) => `remotes/${feature}/server/settings/${name}.ts`),
  ];
  const variables = schemas.flatMap((file) => matches(read(file), /^ {2}([A-Z_]+):/gm));
  const { backend, wallets, links } = SiteConfig.entries;
  const keys = [SiteConfig, backend, wallets, links].flatMap(({ entries }) => Object.keys(entries));
  expect(variables).toEqual(
    expect.arrayContaining(['HOT_KEY', 'DRAW_DISTANCE', 'SANDBOX_PROFILE']),
  );
  expect([...variables, ...keys].filter((name) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
});

/** Each command that `--help` lists, as it is typed, with its flags. */
function listCommands(parent: Command, prefix = ''): { name: string; flags: string[] }[] {
  const listed = parent.createHelp().visibleCommands(parent);
  return parent.commands
    .filter((command) => listed.includes(command))
    .flatMap((command) => {
      const name = prefix + command.name();
      const flags = command.options.flatMap(({ long }) => long ?? []);
      return [{ name, flags }, ...listCommands(command, `${name} `)];
    });
}

test('the manual names every command and flag', () => {
  const commands = listCommands(createProgram());
  const names = commands.map(({ name }) => name);
  expect(names).toContain('publish');
  expect(
    names.filter((name) => !isNamed(`bananas ${name}`) && !MANUAL.includes(`| \`${name} `)),
  ).toEqual([]);
  expect(commands.flatMap(({ flags }) => flags).filter((flag) => !isNamed(flag))).toEqual([]);
});
