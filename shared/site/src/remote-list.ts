import * as v from 'valibot';
import { Need } from './needs';
import { parametersOf } from './routes';

const Text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const Pixels = v.pipe(v.number(), v.minValue(0, 'must not be negative'));
const Hash = v.pipe(
  v.string(),
  v.regex(/^sha(256|384|512)-[A-Za-z0-9+/]+=*$/, 'must be a hash such as "sha384-..."'),
);

export const RemoteName = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
    'must be lower-case words joined by hyphens, such as "dev-panel"',
  ),
  v.maxLength(40, 'must be at most 40 characters'),
);

export const RemoteRoute = v.object({
  /** Any part but the first may be a parameter, which the page reads with `useParams`. */
  path: v.pipe(
    v.string(),
    v.regex(
      /^\/[a-z0-9-]+(\/([a-z0-9-]+|:[A-Za-z]\w*))*$/,
      'must be a path such as "/shop" or "/shop/:item"',
    ),
    v.check(
      (path) => new Set(parametersOf(path)).size === parametersOf(path).length,
      'must name each parameter once',
    ),
  ),
  /** The name of an export of the remote's `src/mounts.ts`. */
  component: Text,
  /** The page's title; it also names the page while it loads or fails. */
  title: Text,
  description: v.optional(Text),
});
export type RemoteRoute = v.InferOutput<typeof RemoteRoute>;

export const SlotFill = v.object({
  slot: Text,
  component: Text,
  /** Names the section while it loads or fails. */
  title: Text,
  /** Lower comes first. */
  order: v.number(),
  /** The shell puts this id around the section, so that links land before it has loaded. */
  anchor: v.optional(v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/, 'must be a plain id'))),
  /** The space kept while it loads, on a phone and on a desktop. */
  height: v.object({ narrow: Pixels, wide: Pixels }),
});
export type SlotFill = v.InferOutput<typeof SlotFill>;

/** `header` is a wide screen's, `phone` a narrow one's tab bar. `strip` is above the home page's hero. */
const NAV_PLACES = ['header', 'phone', 'footer', 'strip'] as const;
export type NavPlace = (typeof NAV_PLACES)[number];

export const NavLink = v.object({
  label: Text,
  to: v.pipe(
    v.string(),
    v.regex(/^\/(?!\/)[^\s\\]*$/, 'must be a place on the site, as "/shop" or "/#shop"'),
    v.check((to) => parametersOf(to).length === 0, 'must give a value in place of each parameter'),
  ),
  /** Lower comes first. */
  order: v.number(),
  /** Where it is drawn: all but the strip when left out. A shell ignores a place that it lacks. */
  places: v.optional(v.array(Text)),
  /** For the phone's tab bar: an SVG path's `d`, drawn as a line in a box of 24 by 24. */
  icon: v.optional(Text),
  /** The strip's sentence, beside the link. */
  text: v.optional(Text),
});
export type NavLink = v.InferOutput<typeof NavLink>;

/** What a remote's `remote.config.ts` holds. */
export const RemoteDeclaration = v.object({
  /** The semver range of `@bananas/host` that it needs. */
  host: Text,
  /** The range of Bananas that its server runs on. By default, the major version that it is built with. */
  platform: v.optional(Text),
  routes: v.array(RemoteRoute),
  slots: v.array(SlotFill),
  /** What it may ask the wallet to sign, by the contract's role. */
  actions: v.array(
    v.pipe(
      v.string(),
      v.regex(/^[a-z]+::[a-z1-5.]{1,12}$/, 'must be a role and an action, as "token::transfer"'),
    ),
  ),
  nav: v.optional(
    v.array(
      v.object({
        ...NavLink.entries,
        places: v.optional(
          v.array(v.picklist(NAV_PLACES, `must be one of ${NAV_PLACES.join(', ')}`)),
        ),
      }),
    ),
  ),
  /** What the site's policy must let it do: `worker`, `wasm`, or a service's origin. */
  needs: v.optional(v.array(Need)),
});
export type RemoteDeclaration = v.InferOutput<typeof RemoteDeclaration>;

/** What `mf-manifest.json` and the files of a build come to. Paths start at the build's folder. */
export const FederationBuild = v.object({
  /** The container's name, which is also the global that its entry defines. */
  container: Text,
  /** Set when the entry is an ES module. */
  type: v.optional(v.literal('module')),
  entryFile: Text,
  /** The hash of every other script and style. */
  files: v.record(v.string(), Hash),
  /** The files that `./mounts` needs at once. They download beside the entry. */
  preload: v.array(Text),
  /** The range that it needs of each package that the shell shares. */
  shared: v.record(v.string(), Text),
});
export type FederationBuild = v.InferOutput<typeof FederationBuild>;

/** One release of a remote, as a row of `remotes.json`. */
export const Remote = v.object({
  name: RemoteName,
  version: Text,
  release: v.optional(Text),
  /** The entry script's address, absolute or from the site's root. */
  entry: Text,
  integrity: Hash,
  ...RemoteDeclaration.entries,
  nav: v.optional(v.array(NavLink)),
  needs: v.optional(v.array(Text)),
  /** A dev server has none. Nor has a release of format 1, which a site may list and no shell runs. */
  federation: v.optional(FederationBuild),
});
export type Remote = v.InferOutput<typeof Remote>;

/** The row of a build that can be published. */
export type BuiltRemote = Remote & { federation: FederationBuild };

/** `percent` of all browsers run it. At 0, only a preview does. */
export type Candidate = Remote & { percent: number };

/** How many earlier releases a browser tries when one fails. */
export const MOST_FALLBACKS = 3;

const EarlierRelease = v.object({ release: Text, version: Text });
type EarlierRelease = v.InferOutput<typeof EarlierRelease>;

/** `earlier` names the releases to try after this one. Few browsers need their rows, so each is a file. */
export type Fallback = Remote & { earlier?: EarlierRelease[] | undefined };

export function rowFile(name: string, release: string): `remotes/${string}.json` {
  return `remotes/${name}/${release}.json`;
}

/** Unknown fields are kept, because a newer command may have written them. */
const StoredRemote = v.looseObject({
  ...Remote.entries,
  /** Format 2 wrote routes such as `/shop/:item` apart from the others. */
  routesWithParams: v.optional(v.array(RemoteRoute)),
});
type StoredRemote = v.InferOutput<typeof StoredRemote>;

const PERCENT_RULE = 'must be from 0 to 100';
const StoredCandidate = v.looseObject({
  ...StoredRemote.entries,
  percent: v.pipe(v.number(), v.minValue(0, PERCENT_RULE), v.maxValue(100, PERCENT_RULE)),
});

const StoredFallback = v.looseObject({
  ...StoredRemote.entries,
  earlier: v.optional(v.array(EarlierRelease)),
});

function fromStored({ routesWithParams = [], ...remote }: StoredRemote): Remote {
  return { ...remote, routes: [...remote.routes, ...routesWithParams] };
}

function listOf<Stored extends StoredRemote, Row>(
  stored: v.GenericSchema<Stored>,
  read: (row: Stored) => Row,
): v.GenericSchema<Stored[], Row[]> {
  return v.pipe(
    v.array(stored),
    v.check(
      (rows) => new Set(rows.map(({ name }) => name)).size === rows.length,
      'must name each remote once',
    ),
    v.mapItems(read),
  );
}

/** `remotes.json`. */
export const RemoteList = v.object({
  /** The live releases. */
  remotes: listOf(StoredRemote, fromStored),
  candidates: v.optional(
    listOf(StoredCandidate, (row): Candidate => ({ ...fromStored(row), percent: row.percent })),
  ),
  /** The last good release before the live one, for a browser in which that fails. */
  fallbacks: v.optional(listOf(StoredFallback, (row): Fallback => fromStored(row))),
});
export type RemoteList = v.InferOutput<typeof RemoteList>;

/** The container's name in a build of ours. */
export function containerName(remote: string): string {
  return `bananas_${remote.replaceAll('-', '_')}`;
}

/** The one module that a remote's container offers. */
export const EXPOSED_MODULE = './mounts';

/** A remote's script on its dev server. */
export const DEV_ENTRY = 'remote.js';

/** What the shell shares with every remote. Nothing can ever leave this list. */
export const SINGLETONS = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  '@tanstack/react-query',
  '@bananas/host',
] as const;

/** Shared by version: a remote uses the shell's copy if that is the same as its own. */
export const KIT = '@bananas/kit';

/** The shell also lends this to builds that leave it out (`externalRuntime`), as ours do. */
export const FEDERATION_CORE = '@module-federation/runtime-core';

/** The range that a remote needs of each package that it takes from the shell. */
export function neededRanges({ host, federation }: Remote): [name: string, range: string][] {
  return Object.entries({ '@bananas/host': host, ...federation?.shared });
}
