import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { Remote } from '@bananas/domain/remote-list';
import * as v from 'valibot';
import { readJson } from '../read-json';

/** `shell.json`. `host` is the version of `@bananas/host` that the shell gives to remotes. */
export const ShellManifest = v.object({ version: v.string(), host: v.string() });

interface BuildFolder {
  name: string;
  dir: string;
  files: string[];
  /** A hash of the files, which names this build as a release. */
  id: string;
}

export type ShellBuild = BuildFolder & {
  kind: 'shell';
  manifest: v.InferInput<typeof ShellManifest>;
};
export type RemoteBuild = BuildFolder & { kind: 'remote'; manifest: Remote };
export type Build = ShellBuild | RemoteBuild;

/** Reads a `dist` folder, or the copy of one that a site keeps as a release. */
export async function readBuild(name: string, dir: string): Promise<Build> {
  if (name === SHELL) {
    const manifest = await readJson(join(dir, 'shell.json'), ShellManifest);
    if (!manifest) throw new CodedError('bad_build', `${dir} holds no build of the shell.`);
    return { ...(await readFolder(name, dir)), kind: 'shell', manifest };
  }

  const manifest = await readJson(join(dir, 'remote.json'), Remote);
  if (manifest?.name !== name) {
    throw new CodedError('bad_build', `${dir} holds no build of a remote named "${name}".`);
  }
  const build: RemoteBuild = { ...(await readFolder(name, dir)), kind: 'remote', manifest };
  await checkIntegrity(build);
  return build;
}

async function readFolder(name: string, dir: string): Promise<BuildFolder> {
  const files = (await readdir(dir, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .toSorted();
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file}\0`).update(await readFile(join(dir, file)));
  return { name, dir, files, id: hash.digest('hex').slice(0, 12) };
}

async function checkIntegrity({ dir, files, manifest }: RemoteBuild): Promise<void> {
  const [algorithm = '', expected] = manifest.integrity.split('-');
  const script = files.includes(manifest.entry) ? await readFile(join(dir, manifest.entry)) : '';
  if (createHash(algorithm).update(script).digest('base64') === expected) return;
  throw new CodedError(
    'bad_build',
    `${join(dir, manifest.entry)} is missing or does not match its integrity hash. Build it again.`,
  );
}
