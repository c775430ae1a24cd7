import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SiteWriter } from './change-site';
import { checkRelease } from './check-release';
import { writeHostRules } from './host-rules';
import type { Build, RemoteBuild, ShellBuild } from './read-build';
import { placeEntry, readSite, releaseFolder, type Site } from './read-site';

const isHashed = (file: string): boolean => file.startsWith('static/');

/**
 * Adds a build to the site and makes it live in place of the release `replaces`. Nothing that
 * visitors load changes before the last step, and nothing is removed, so open tabs keep working.
 */
export async function releaseBuild(
  writer: SiteWriter,
  build: Build,
  replaces: string | undefined,
): Promise<void> {
  const site = await readSite(writer.dir);
  checkRelease(site, build);

  await writer.addImmutable(releaseFolder(build), build.dir);
  if (replaces !== build.id) {
    const { name, id, manifest } = build;
    const publishedAt = new Date().toISOString();
    site.releases.push({ name, id, version: manifest.version, publishedAt, replaces });
    await writer.writeJson('releases.json', { releases: site.releases });
  }
  await switchTo(writer, site, build);
}

export async function switchTo(writer: SiteWriter, site: Site, build: Build): Promise<void> {
  // The rules come first: they must allow a new shell's inline script before it is served.
  await writeHostRules(writer, site);
  if (build.kind === 'shell') await switchShell(writer, site, build);
  else await switchRemote(writer, site, build);
}

async function switchRemote(writer: SiteWriter, site: Site, build: RemoteBuild): Promise<void> {
  const entry = placeEntry(`/${releaseFolder(build)}/${build.manifest.entry}`, site.config);
  const others = site.remotes.filter(({ name }) => name !== build.name);
  const remotes = [...others, { ...build.manifest, entry }];
  await writer.writeJson('remotes.json', {
    remotes: remotes.toSorted((a, b) => a.name.localeCompare(b.name, 'en')),
  });
}

/** Each page works alone with its hashed files, so the pages need not change in one step. */
async function switchShell(writer: SiteWriter, site: Site, build: ShellBuild): Promise<void> {
  for (const file of build.files.filter(isHashed)) {
    await writer.addImmutable(file, join(build.dir, file));
  }
  if (site.remotes.length === 0) await writer.writeJson('remotes.json', { remotes: [] });
  for (const file of build.files.filter((each) => !isHashed(each) && each !== 'shell.json')) {
    await writer.write(file, await readFile(join(build.dir, file)));
  }
  await writer.writeJson('shell.json', { ...build.manifest, release: build.id });
}
