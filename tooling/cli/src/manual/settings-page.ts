import { Settings } from '@bananas/backend/deps/settings';
import { settingsIn } from '@bananas/backend/features/server-code';
import { FAULT_DESCRIPTIONS } from '@bananas/sandbox/chain/faults';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { TUNABLE, Variables } from '@bananas/sandbox/server/read-environment';
import { BrandKeys } from '@bananas/site/brand';
import { SiteConfig } from '@bananas/site/site-config';
import type * as v from 'valibot';
import { code, GENERATED, page, table } from './markdown';
import { listFeaturesInManual, readSources } from './sources';

interface Schema {
  type: string;
  default?: unknown;
  wrapped?: Schema;
  item?: Schema;
  entries?: Record<string, Schema>;
}

const HEAD = ['Name', 'Default', 'Meaning'];
const COMMENT = String.raw`(?:/\*\*((?:(?!\*/)[^])*)\*/\s*)?`;

const SECRETS = `The backend's settings. \`bananas deploy\` applies them. A name that is nearly one of these is refused, and any
other unknown name gets a warning. A deleted line stays in the project until \`supabase secrets unset\`.`;

const FOR_COMMANDS = [
  [
    '`DATABASE_URL`',
    '`SUPABASE_DB_URL`',
    'The connection string. The commands that reach the database need it.',
  ],
  ['`DEVELOPER_PASSWORD`', '', 'What `deploy` gives a new developer’s login. No function gets it.'],
];

const CONFIG = `The site's settings, which every visitor can read. \`bananas configure\` applies them with no build, and so does
\`deploy\`. A key is required only if the key around it is there.`;

const SANDBOX = `Variables for \`npm start\` and \`npm run dev\`, beside those of [their flags](commands.md#start). \`DATABASE_URL\` names an
empty Postgres database to use in place of PGlite.`;

function defaultOf({ type, default: value }: Schema): string {
  if (!type.endsWith('optional')) return 'required';
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return text && text.length < 20 ? code(text) : '';
}

function entriesOf(schema: Schema): Record<string, Schema> {
  const inner = schema.wrapped ?? schema.item;
  return inner ? entriesOf(inner) : (schema.entries ?? {});
}

/**
 * A row for each key, which means what the comment above it in `source` says. Comments cost the
 * browser's bundle nothing, as `v.description` would. Inner keys without one are listed with the outer.
 */
function describeKeys(entries: Record<string, Schema>, source: string, path = ''): string[][] {
  return Object.entries(entries).flatMap(([key, schema]) => {
    const found = new RegExp(String.raw`${COMMENT}(?<=[\s{])${key}:(.*)`).exec(source);
    const meaning = found?.[1]?.replaceAll(/\s*\n\s*\*?\s*/g, ' ').trim();
    if (!found || !meaning) {
      if (path) return [];
      throw new Error(`Put a /** comment */ above the setting ${key}, for the manual.`);
    }
    // An inner object is written in place, or is a constant that the line names.
    const named = /^ (?:[a-z][\w.]*\()*([A-Z]\w+)/.exec(found[2] ?? '')?.[1];
    const start = named ? source.indexOf(`const ${named} =`) : found.index + found[0].length;
    const rest = start < 0 ? '' : source.slice(start) + source.slice(0, start);
    const inner = describeKeys(entriesOf(schema), rest, `${path}${key}.`);
    const others = Object.keys(entriesOf(schema)).filter(
      (name) => !inner.some(([shown]) => shown === code(`${path}${key}.${name}`)),
    );
    const holds = others.length > 0 ? ` Has ${others.map(code).join(', ')}.` : '';
    return [[code(path + key), defaultOf(schema), meaning + holds], ...inner];
  });
}

/** Searches `first` before the rest of the files, since other objects may have keys of the same names. */
function describeSettings(entries: v.ObjectEntries, first: string, files: string[]): string[][] {
  const source = files.join('\n');
  const start = source.indexOf(first);
  return describeKeys(entries, source.slice(start) + source.slice(0, start));
}

export async function settingsPage(): Promise<string> {
  const servers = await loadServerCode();
  const features = listFeaturesInManual().flatMap((name) => {
    const files = readSources(`remotes/${name}/server/settings`, `remotes/${name}/contract`);
    return settingsIn({ [name]: servers[name] ?? {} }).flatMap(({ entries }) =>
      describeSettings(entries, 'import', files),
    );
  });
  const backend = readSources('shared/backend/src/deps', 'shared/backend/src/database');
  const platform = describeSettings(Settings.entries, 'const Settings =', backend);
  const site = readSources('shared/site/src');
  const sandbox = readSources('tooling/sandbox/src/server');
  return page([
    '# Settings',
    GENERATED,
    '## secrets.env',
    SECRETS,
    table(HEAD, [...platform, ...features, ...FOR_COMMANDS]),
    '## config.json',
    CONFIG,
    table(HEAD, describeSettings(SiteConfig.entries, 'const SiteConfig =', site)),
    '### brand',
    table(HEAD, describeSettings(BrandKeys.entries, 'const BrandKeys =', site)),
    '## The sandbox',
    SANDBOX,
    table(HEAD, describeSettings(Variables.entries, 'const Variables =', sandbox)),
    `It also takes these of the backend's: ${TUNABLE.map(code).join(', ')}.`,
    '## Faults',
    'Switch these on the page `/sandbox`, or with [a call](sandbox.md#calls).',
    table(
      ['Name', 'Does'],
      Object.entries(FAULT_DESCRIPTIONS).map(([name, does]) => [code(name), does]),
    ),
  ]);
}
