import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { WORKSPACE_DIR } from './apps';
import { findMigrations } from './server-files';
import { serverRoots } from './server-roots';

/** Migrations up to this one gave the features' data to the platform, and are never edited. */
const LAST_HANDOVER = '20270101050300';

const NAME = String.raw`"?game"?\s*\.\s*"?(\w+)`;
const MADE = new RegExp(
  String.raw`create (?:or replace |unlogged |materialized )*(?:table|view|function) (?:if not exists )?${NAME}|rename to (\w+)`,
  'gi',
);
const PUBLISHED = new RegExp(
  String.raw`comment on (?:view|function) ${NAME}"? is\s+'Published`,
  'gi',
);
const USED = new RegExp(String.raw`(?<![\w.])${NAME}`, 'gi');

/** A feature's migrations and server code, each file's text by its path. */
export type FeatureSources = Record<string, Record<string, string>>;

function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name, renamed]) =>
    (name ?? renamed ?? '').toLowerCase(),
  );
}

function listFiles(features: FeatureSources): Record<'feature' | 'path' | 'text', string>[] {
  return Object.entries(features)
    .flatMap(([feature, own]) =>
      Object.entries(own).map(([path, text]) => ({ feature, path, text })),
    )
    .toSorted((a, b) => (basename(a.path) < basename(b.path) ? -1 : 1));
}

/** A table, view or function belongs to the feature whose migration made it. */
export function findOwners(features: FeatureSources): {
  owners: Map<string, string>;
  published: Set<string>;
} {
  const owners = new Map<string, string>();
  const published = new Set<string>();
  for (const { feature, text } of listFiles(features).filter(({ path }) => path.endsWith('.sql'))) {
    for (const name of namesIn(text, MADE)) if (!owners.has(name)) owners.set(name, feature);
    for (const name of namesIn(text, PUBLISHED))
      if (owners.get(name) === feature) published.add(name);
  }
  return { owners, published };
}

/** Each use of a table, view or function that another made and has not published. */
export function findForeignSql(features: FeatureSources): string[] {
  const { owners, published } = findOwners(features);
  return listFiles(features)
    .filter(({ path }) => !path.endsWith('.sql') || basename(path).slice(0, 14) > LAST_HANDOVER)
    .flatMap(({ feature, path, text }) =>
      [...new Set(namesIn(text, USED))]
        .filter((name) => (owners.get(name) ?? feature) !== feature && !published.has(name))
        .map((name) => `${path} uses game.${name}, which belongs to ${owners.get(name)}.`),
    );
}

export function readFeatureSources(): FeatureSources {
  return Object.fromEntries(
    serverRoots().map(({ feature, code, ending, isOutside }) => {
      const modules = (
        existsSync(code) ? readdirSync(code, { recursive: true, encoding: 'utf8' }) : []
      )
        .filter((file) => file.endsWith(ending) && !/\.test\.|test-support/.test(file))
        .map((file) => join(code, file));
      const paths = [...findMigrations(feature).map(({ path }) => path), ...modules];
      const base = isOutside ? '.' : WORKSPACE_DIR;
      return [
        feature,
        Object.fromEntries(paths.map((path) => [relative(base, path), readFileSync(path, 'utf8')])),
      ];
    }),
  );
}

/** It reads the source, so it catches mistakes, and not code that means to get round it. */
export function requireOwnSql(): void {
  const uses = findForeignSql(readFeatureSources());
  if (uses.length === 0) return;
  const advice =
    'Use the platform’s calls, or a view that docs/reference/schema.md lists as published.';
  throw new CodedError('foreign_sql', [...uses, advice].join('\n'));
}
