import { releaseIdOf } from '@bananas/domain/release-id';
import { releasesOf, rollbackPath } from './history';
import {
  liveReleaseId,
  openSite,
  readSnapshot,
  type Release,
  releaseFolder,
  rowOf,
  type Site,
} from './read-site';

export async function listReleases(app: string | undefined, { to }: { to: string }): Promise<void> {
  const { site } = await readSnapshot(await openSite(to));
  // A build that was published again is listed once, as it last was.
  const latest = new Map(releasesOf(site, to, app).map((each) => [releaseFolder(each), each]));
  const byApp = [...latest.values()].toSorted(
    (a, b) =>
      a.name.localeCompare(b.name, 'en') || b.publishedAt.localeCompare(a.publishedAt, 'en'),
  );

  printColumns([
    ['APP', 'VERSION', 'RELEASE', 'PUBLISHED', 'COMMIT', 'BY', 'STATE'],
    ...byApp.map((release) => [
      release.name,
      release.version,
      release.id,
      release.publishedAt,
      release.commit?.replace(/^([0-9a-f]{12})[0-9a-f]+/, '$1') ?? '-',
      release.by ?? '-',
      stateOf(site, release),
    ]),
  ]);
}

function stateOf(site: Site, { name, id }: Release): string {
  const candidate = rowOf(site.candidates, name);
  if (liveReleaseId(site, name) === id) return 'live';
  if (candidate && releaseIdOf(candidate) === id) {
    return candidate.percent === 0 ? 'candidate, preview' : `candidate, ${candidate.percent}%`;
  }
  if (releaseIdOf(rowOf(site.fallbacks, name)) === id) return 'last good';
  return rollbackPath(site, name).some((earlier) => earlier.id === id) ? 'earlier' : 'withdrawn';
}

function printColumns(rows: readonly string[][]): void {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  for (const row of rows) {
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    );
  }
}
