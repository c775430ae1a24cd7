import { type Files, type RemoteBuild, textOf } from '../read-build';
import { releaseIdOf, type Site } from '../read-site';
import { downloadFiles } from '../release-files';
import type { Store } from '../store/store';

/** For a shell whose `shell.json` does not list them. */
const FIRST_SHELL_SLOTS = ['home', 'hero.actions'];

const isScript = (path: string): boolean => /\.m?js$/.test(path);

/** What is probably a mistake in a build, but does the site no harm. */
export async function findWarnings(
  store: Store,
  site: Site,
  build: RemoteBuild,
): Promise<string[]> {
  const undrawn = await undrawnSlots(store, site, build);
  const { federation } = build.manifest;
  return [
    ...undrawn.map(
      (slot) =>
        `nothing on the site draws the slot "${slot}", so what ${build.name} puts there will not be seen.`,
    ),
    ...(federation && !federation.shared.react && !federation.shared['react/jsx-runtime']
      ? [`${build.name} does not share react. If it has a copy of its own, its hooks will fail.`]
      : []),
  ];
}

async function undrawnSlots(store: Store, site: Site, build: RemoteBuild): Promise<string[]> {
  const shellSlots = site.shell?.slots ?? FIRST_SHELL_SLOTS;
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
