import * as v from 'valibot';

const Text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const Pixels = v.pipe(v.number(), v.minValue(0, 'must not be negative'));

export const RemoteName = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
    'must be lower-case words joined by hyphens, such as "dev-panel"',
  ),
  v.maxLength(40, 'must be at most 40 characters'),
);

export const RemoteRoute = v.object({
  path: v.pipe(v.string(), v.regex(/^(\/[a-z0-9-]+)+$/, 'must be a path such as "/scanner"')),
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

/** What a remote's `remote.config.ts` holds. */
export const RemoteDeclaration = v.object({
  /** The semver range of `@bananas/host` that it needs. */
  host: Text,
  routes: v.array(RemoteRoute),
  slots: v.array(SlotFill),
  /** What it may ask the wallet to sign, by the contract's role. */
  actions: v.array(
    v.pipe(
      v.string(),
      v.regex(/^[a-z]+::[a-z1-5.]{1,12}$/, 'must be a role and an action, as "token::transfer"'),
    ),
  ),
});
export type RemoteDeclaration = v.InferOutput<typeof RemoteDeclaration>;

/** One row of `remotes.json`. */
export const Remote = v.object({
  name: RemoteName,
  version: Text,
  /** The script's address, absolute or from the site's root. */
  entry: Text,
  integrity: v.pipe(
    v.string(),
    v.regex(/^sha(256|384|512)-[A-Za-z0-9+/]+=*$/, 'must be a hash such as "sha384-..."'),
  ),
  ...RemoteDeclaration.entries,
});
export type Remote = v.InferOutput<typeof Remote>;

/** `remotes.json`. */
export const RemoteList = v.object({
  remotes: v.pipe(
    v.array(Remote),
    v.check(
      (remotes) => new Set(remotes.map(({ name }) => name)).size === remotes.length,
      'must name each remote once',
    ),
  ),
});
export type RemoteList = v.InferOutput<typeof RemoteList>;

/** The global that a remote's script defines. */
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
