import { findApp, isSourceCheckout, SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { releaseIdOf } from '@bananas/domain/release-id';
import { changeSite } from './change-site';
import { checkRelease } from './check-release';
import { checkSize } from './check-size';
import { findWarnings } from './find-warnings';
import { currentBuild } from './current-builds';
import { findRelease, nameRelease } from './history';
import { provenance } from './provenance';
import { type Build, readBuild } from './read-build';
import { liveReleaseId, openSite, type Release, rowOf, type Site } from './read-site';
import { relocateBuild } from './relocate-build';
import { describeCandidate } from './say-candidate';
import type { Store } from './store/store';
import { makeCandidate, makeLive, releaseOf } from './switch-release';
import { createTrial } from './try-build';

export interface PublishOptions {
  to: string;
  from?: string;
  preview?: boolean;
  overBudget?: boolean;
  /** False skips the trial start. */
  trial?: boolean;
  commit?: string;
  by?: string;
}

interface DeployOptions {
  ofGame: boolean;
  /** Says why the site must stay as it is, if it must. */
  keep?: (site: Site) => string | undefined;
}

export async function publish(name: string, options: PublishOptions): Promise<void> {
  const { to, from, preview } = options;
  if (preview && name === SHELL) {
    throw new CodedError(
      'no_preview',
      'Only a remote can be previewed: every browser gets the same shell.',
    );
  }
  const store = await openSite(to);
  const build = await relocateBuild(await (from ? readBuild(name, from) : currentBuild(name)));
  const ofGame = !from && !isSourceCheckout();
  await publishBuild(store, build, from ?? findApp(name).dir, { ...options, ofGame });
}

/** `dir` is where its commit is looked for. */
export async function publishBuild(
  store: Store,
  build: Build,
  dir: string,
  options: PublishOptions & DeployOptions,
): Promise<void> {
  const { to, preview, ofGame } = options;
  const { name } = build;
  if (!options.overBudget) checkSize(build);
  const origin = await provenance(dir, options);
  const release = { name, id: build.id, version: build.manifest.version, ofGame, ...origin };
  const tryOn = createTrial(store, build);
  let warnings: string[] | undefined;

  const lines = await changeSite(store, async (site) => {
    const kept = options.keep?.(site);
    if (kept) return { result: [kept] };
    await checkRelease(store, site, build);
    if (options.trial !== false && liveReleaseId(site, name) !== build.id) await tryOn(site);
    warnings ??= await findWarnings(store, site, build);
    const result = await addRelease(store, site, build, release, preview);
    if (!site.config && !site.sandbox) {
      result.push(`The site has no config yet: run "bananas configure <file> --to ${to}".`);
    }
    return { result, builds: [build] };
  });
  for (const line of lines) console.log(line);
  for (const warning of warnings ?? []) console.warn(`warning: ${warning}`);
}

async function addRelease(
  store: Store,
  site: Site,
  build: Build,
  release: Release,
  preview = false,
): Promise<string[]> {
  const candidate = rowOf(site.candidates, build.name);
  const candidateName = candidate && nameRelease(releaseOf(site, candidate));
  const isCandidate = releaseIdOf(candidate) === build.id;

  if (liveReleaseId(site, build.name) === build.id) {
    if (build.kind === 'shell') site.notes.shell = build.id;
    const live = findRelease(site, build.name, build.id);
    if (live && release.ofGame) live.ofGame = true;
    return [
      `${nameRelease(release)} was already live in ${store.address}.`,
      ...(candidate
        ? [`${candidateName} is still the candidate, ${describeCandidate(candidate)}.`]
        : []),
    ];
  }

  const dropped = candidate && !isCandidate ? [`The candidate ${candidateName} was dropped.`] : [];
  if (!preview || build.kind === 'shell') {
    await makeLive(store, site, build, release);
    return [`${nameRelease(release)} is live in ${store.address}.`, ...dropped];
  }

  if (!isCandidate) makeCandidate(site, build, release);
  const share = describeCandidate(
    isCandidate && candidate ? candidate : { name: build.name, percent: 0 },
  );
  return [`${nameRelease(release)} is the candidate in ${store.address}, ${share}.`, ...dropped];
}
