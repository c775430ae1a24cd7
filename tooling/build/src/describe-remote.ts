import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import {
  EXPOSED_MODULE,
  FEDERATION_CORE,
  Remote,
  RemoteDeclaration,
  SINGLETONS,
  type BuiltRemote,
  type FederationBuild,
} from '@bananas/site/remote-list';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import { validRange } from 'semver';
import * as v from 'valibot';
import { compatibleRange } from './installed-version';

const MANIFEST = 'mf-manifest.json';
const CORE_GLOBAL = '_FEDERATION_RUNTIME_CORE';

const Files = v.object({ sync: v.array(v.string()), async: v.array(v.string()) });
const Manifest = v.object({
  metaData: v.object({
    globalName: v.pipe(v.string(), v.nonEmpty('must not be empty')),
    pluginVersion: v.optional(v.string()),
    remoteEntry: v.object({
      name: v.string(),
      path: v.optional(v.string(), ''),
      type: v.picklist(
        ['global', 'var', 'window', 'self', 'module', 'esm'],
        'must be "global" or "module", which a browser can load',
      ),
    }),
  }),
  shared: v.array(v.object({ name: v.string(), requiredVersion: v.optional(v.unknown()) })),
  exposes: v.array(v.object({ name: v.string(), assets: v.object({ js: Files, css: Files }) })),
});
type Manifest = v.InferOutput<typeof Manifest> & { entryFile: string };

/** `remote.json`. Our own builds add the three optional fields, which must then be true. */
const RemoteFile = v.object({
  version: Remote.entries.version,
  ...RemoteDeclaration.entries,
  ...v.partial(v.pick(Remote, ['name', 'entry', 'integrity'])).entries,
});

function badBuild(message: string): CodedError {
  return new CodedError('bad_build', message);
}

async function readJson<Content>(
  file: string,
  schema: v.GenericSchema<unknown, Content>,
): Promise<Content> {
  const json = v.pipe(v.string(), v.parseJson(undefined, 'is not valid JSON'), schema);
  // Unlike `readFile`, the decoder drops the byte-order mark that some editors write.
  const parsed = v.safeParse(json, new TextDecoder().decode(await readFile(file)));
  if (parsed.success) return parsed.output;
  throw badBuild(`${file}: ${describeIssue(parsed.issues[0], 'its content')}.`);
}

export async function readManifest(dir: string): Promise<Manifest> {
  const manifest = await readJson(join(dir, MANIFEST), Manifest);
  const { path, name } = manifest.metaData.remoteEntry;
  return { ...manifest, entryFile: posix.join(path, name) };
}

export async function hashFile(file: string, algorithm = 'sha384'): Promise<string> {
  const hash = createHash(algorithm).update(await readFile(file));
  return `${algorithm}-${hash.digest('base64')}`;
}

async function listCode(dir: string): Promise<string[]> {
  return (await readdir(dir, { recursive: true }))
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => /\.(m?js|css)$/.test(file))
    .toSorted();
}

function sharedRanges({ shared, metaData }: Manifest, entry: string): Record<string, string> {
  const ranges: Record<string, string> = {};
  for (const { name, requiredVersion } of shared) {
    const isFromShell = name !== '@bananas/host' && SINGLETONS.some((each) => each === name);
    // For a package that it cannot find, the plugin writes "^undefined".
    if (isFromShell && typeof requiredVersion === 'string' && validRange(requiredVersion)) {
      ranges[name] = requiredVersion;
    }
  }
  if (entry.includes(CORE_GLOBAL) && metaData.pluginVersion) {
    ranges[FEDERATION_CORE] = compatibleRange(metaData.pluginVersion);
  }
  return ranges;
}

async function describeFederation(dir: string): Promise<FederationBuild> {
  const code = await listCode(dir);
  const manifest = await readManifest(dir);
  const { entryFile, metaData, exposes } = manifest;
  const where = join(dir, MANIFEST);
  const mounts = exposes.find(({ name }) => `./${name}` === EXPOSED_MODULE);
  if (!mounts) throw badBuild(`${where} does not expose "${EXPOSED_MODULE}".`);

  const { js, css } = mounts.assets;
  const missing = [entryFile, ...js.sync, ...css.sync, ...js.async, ...css.async].filter(
    (file) => !code.includes(file),
  );
  if (missing.length > 0) {
    throw badBuild(`${where} lists files that are missing: ${missing.join(', ')}. Build it again.`);
  }

  const container = metaData.globalName;
  const isModule = ['module', 'esm'].includes(metaData.remoteEntry.type);
  const entry = await readFile(join(dir, entryFile), 'utf8');
  if (!isModule && !entry.includes(container)) {
    throw badBuild(`${where} names the container "${container}", but ${entryFile} is another.`);
  }

  const files: Record<string, string> = {};
  for (const file of code.filter((each) => each !== entryFile)) {
    // The shorter hash, since every visitor fetches all of these.
    files[file] = await hashFile(join(dir, file), 'sha256');
  }
  return {
    container,
    ...(isModule && { type: 'module' }),
    entryFile,
    files,
    preload: [...js.sync, ...css.sync].filter((file) => file !== entryFile),
    shared: sharedRanges(manifest, entry),
  };
}

/**
 * Works out a build's row of `remotes.json`, with `entry` relative to `dir`. The build may be ours,
 * or any other of Module Federation 2.
 */
export async function describeRemote(name: string, dir: string): Promise<BuiltRemote> {
  const noBuild = `${dir} holds no build of a remote named "${name}"`;
  if (!existsSync(join(dir, 'remote.json'))) throw badBuild(`${noBuild}: it has no remote.json.`);
  const given = await readJson(join(dir, 'remote.json'), RemoteFile);
  if (given.name && given.name !== name) throw badBuild(`${noBuild}: it is "${given.name}".`);

  if (!existsSync(join(dir, MANIFEST))) {
    throw badBuild(
      `The build of ${name} has no ${MANIFEST}. Builds of format 1 have none, and no shell runs ` +
        'them: build it again with the current package or Module Federation 2, and publish that.',
    );
  }

  const federation = await describeFederation(dir);
  const entry = federation.entryFile;
  const integrity = await hashFile(join(dir, entry), given.integrity?.slice(0, 6));
  if (integrity !== (given.integrity ?? integrity)) {
    throw badBuild(`${join(dir, entry)} does not match its integrity hash. Build it again.`);
  }
  return { name, ...given, entry, integrity, federation };
}
