import { CodedError } from '@bananas/domain/errors';
import { liveReleaseId, readSite, type Release, type Site } from './read-site';

export async function listReleases(app: string | undefined, { to }: { to: string }): Promise<void> {
  const site = await readSite(to);
  const byApp = releasesOf(site, to, app)
    .toReversed()
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    // A build that was published again is listed once, at its latest time.
    .filter(({ id }, at, all) => all.findIndex((release) => release.id === id) === at);

  printColumns([
    ['APP', 'VERSION', 'RELEASE', 'PUBLISHED', ''],
    ...byApp.map(({ name, version, id, publishedAt }) => [
      name,
      version,
      id,
      publishedAt,
      liveReleaseId(site, name) === id ? 'live' : '',
    ]),
  ]);
}

/** The releases of one app, or of all. That there are none is an error: a name was mistyped. */
export function releasesOf(site: Site, dir: string, app: string | undefined): Release[] {
  const found = site.releases.filter(({ name }) => app === undefined || name === app);
  if (found.length > 0) return found;
  const what = app === undefined ? 'Nothing' : `No app named "${app}"`;
  throw new CodedError('no_releases', `${what} has been published to ${dir}.`);
}

function printColumns(rows: readonly string[][]): void {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    console.log(
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    );
  }
}
