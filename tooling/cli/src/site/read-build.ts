import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { SHELL } from '@bananas/build/apps';
import { describeRemote } from '@bananas/build/describe-remote';
import { CodedError } from '@bananas/domain/errors';
import { FALLBACK_PAGE, HOME_PAGE } from '@bananas/site/hosting-policy';
import { type BuiltRemote, RemoteName } from '@bananas/site/remote-list';
import * as v from 'valibot';
import { readJson } from '../read-json';
import { isCopy } from './brotli-copies';

/** `shell.json`. A site of format 1 holds one with only the first two fields. */
export const ShellManifest = v.looseObject({
  version: v.string(),
  /** The version of `@bananas/host` that the shell gives to remotes. */
  host: v.string(),
  /** The version of each other package that it shares. */
  shared: v.optional(v.record(v.string(), v.string())),
  /** The slots that it draws. */
  slots: v.optional(v.array(v.string())),
});
export type ShellManifest = v.InferOutput<typeof ShellManifest>;

/** By path, with forward slashes. */
export type Files = Map<string, Uint8Array>;

interface BuildFolder {
  name: string;
  files: Files;
  /** A hash of the files, which names this build as a release. */
  id: string;
}

export type ShellBuild = BuildFolder & { kind: 'shell'; manifest: ShellManifest };
export type RemoteBuild = BuildFolder & { kind: 'remote'; manifest: BuiltRemote };
export type Build = ShellBuild | RemoteBuild;

/** Reads a `dist` folder, or the copy of one that a site keeps as a release. */
export async function readBuild(name: string, dir: string): Promise<Build> {
  if (name !== SHELL) {
    const [issue] = v.safeParse(RemoteName, name).issues ?? [];
    if (issue) throw new CodedError('bad_name', `The name "${name}" ${issue.message}.`);
    const manifest = await describeRemote(name, dir);
    return { ...(await readFolder(name, dir)), kind: 'remote', manifest };
  }

  const manifest = await readJson(join(dir, 'shell.json'), ShellManifest);
  if (!manifest) throw new CodedError('bad_build', `${dir} holds no build of the shell.`);
  if (!manifest.shared) {
    throw new CodedError(
      'bad_build',
      'This shell is of format 1, and runs no current remote. "bananas publish shell" publishes the current one.',
    );
  }
  const folder = await readFolder(name, dir);
  const missing = [HOME_PAGE, FALLBACK_PAGE].find((page) => !folder.files.has(page));
  if (missing)
    throw new CodedError('bad_build', `${join(dir, missing)} is missing. Build it again.`);
  return { ...folder, kind: 'shell', manifest };
}

async function readFolder(name: string, dir: string): Promise<BuildFolder> {
  const files: Files = new Map();
  for (const entry of await readdir(dir, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (!entry.isFile() || isCopy(file)) continue;
    files.set(relative(dir, file).replaceAll(sep, '/'), await readFile(file));
  }
  return { name, files, id: hashFiles(files) };
}

export function hashFiles(files: Files): string {
  const hash = createHash('sha256');
  for (const path of [...files.keys()].toSorted()) {
    hash.update(`${path}\0`).update(files.get(path) ?? '');
  }
  return hash.digest('hex').slice(0, 12);
}

export function textOf(files: Files, path: string): string {
  return new TextDecoder().decode(files.get(path));
}
