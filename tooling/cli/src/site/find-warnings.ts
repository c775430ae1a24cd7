import { releaseIdOf } from '@bananas/domain/release-id';
import { undeclaredNeeds } from './checks/needs';
import { type Build, type Files, type RemoteBuild, textOf } from './read-build';
import type { Site } from './read-site';
import { downloadFiles } from './release-files';
import type { Store } from './store/store';

/** For a site that has no shell yet. */
const USUAL_SHELL_SLOTS = ['home', 'hero.actions'];

const isScript = (path: string): boolean => /\.m?js$/.test(path);

/** What the publisher should know, but is no reason to refuse the build. */
export async function findWarnings(store: Store, site: Site, build: Build): Promise<string[]> {
  if (build.kind === 'shell') return format1Warnings(site);
  const undrawn = await undrawnSlots(store, site, build);
  const { federation } = build.manifest;
  const scripts = [...build.files.keys()].filter(isScript).map((path) => textOf(build.files, path));
  return [
    ...undeclaredNeeds(build.manifest, scripts, site.config),
    ...undrawn.map(
      (slot) =>
        `nothing on the site draws the slot "${slot}", so what ${build.name} puts there will not be seen.`,
    ),
    ...(!federation.shared.react && !federation.shared['react/jsx-runtime']
      ? [`${build.name} does not share react. If it has a copy of its own, its hooks will fail.`]
      : []),
  ];
}

/** The shell cannot be refused for these: their new builds need it to be live first. */
function format1Warnings({ remotes }: Site): string[] {
  return remotes
    .filter(({ federation }) => !federation)
    .map(
      ({ name, version }) =>
        `${name} ${version} is a build of format 1, which this shell does not run. Build it again and publish it, or take it off the site with "bananas remove ${name}".`,
    );
}

async function undrawnSlots(store: Store, site: Site, build: RemoteBuild): Promise<string[]> {
  const shellSlots = site.shell?.slots ?? USUAL_SHELL_SLOTS;
  let slots = [...new Set(build.manifest.slots.map(({ slot }) => slot))].filter(
    (slot) => !shellSlots.includes(slot) && !drawsSlot(build.files, slot),
  );
  for (const row of [...site.remotes, ...site.candidates]) {
    const id = releaseIdOf(row);
    if (slots.length === 0 || !id || row.name === build.name) continue;
    const scripts = await downloadFiles(store, { name: row.name, id }, isScript);
    slots = slots.filter((slot) => !drawsSlot(scripts, slot));
  }
  return slots;
}

/** A remote declares no slots of its own, but `<Slot name="x">` compiles to `Slot, {name: "x"`. */
function drawsSlot(files: Files, slot: string): boolean {
  return [...files.keys()]
    .filter(isScript)
    .flatMap((path) => [
      ...textOf(files, path).matchAll(/\bSlot\W{1,12}[^{}]*?\bname:\s*(["'`])(.*?)\1/g),
    ])
    .some(([, , name]) => name === slot);
}
