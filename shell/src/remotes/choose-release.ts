/* The boot script holds this file too, so it imports nothing. */

interface Lists<Row> {
  remotes: Row[];
  candidates?: (Row & { percent: number })[] | undefined;
  fallbacks?: Row[] | undefined;
}

const PREVIEW = 'preview';

/** The remote that this page's address asks to preview. */
export const linkedPreview: string | null = new URLSearchParams(location.search).get(PREVIEW);

/** Reads the tab's preview, after setting it, or forgetting it for `''`. */
export function keepPreview(name: string | null): string | null {
  try {
    if (name !== null) sessionStorage.setItem(PREVIEW, name);
    return sessionStorage.getItem(PREVIEW) || null;
  } catch {
    return name;
  }
}

/** A preview lasts through links and reloads, until it is left or the tab is closed. */
export const previewed: string | null = keepPreview(linkedPreview);

/**
 * This browser's place among 100, drawn once for each remote and kept. A candidate goes to the
 * places below its percentage, so raising that only adds browsers.
 */
function cohort(name: string): number {
  const key = `cohort:${name}`;
  try {
    if (!/^\d\d?$/.test(localStorage.getItem(key) ?? '')) {
      localStorage.setItem(key, String(Math.floor(Math.random() * 100)));
    }
    return Number(localStorage.getItem(key));
  } catch {
    // A browser that keeps nothing would change sides at every load, so it goes last.
    return 99;
  }
}

/** A remote's releases, in the order in which this browser tries them. */
export function releasesToTry<Row extends { name: string }>(list: Lists<Row>, name: string): Row[] {
  const isNamed = (row: Row): boolean => row.name === name;
  const candidate = (list.candidates ?? [])
    .filter(isNamed)
    .filter(({ percent }) => previewed === name || (percent > 0 && cohort(name) < percent));
  const live = list.remotes.filter(isNamed);
  const lastGood = live.length > 0 ? (list.fallbacks ?? []).filter(isNamed) : [];
  return [...candidate, ...live, ...lastGood];
}

/** The release of each remote that this browser starts with. */
export function chooseReleases<Row extends { name: string }>(list: Lists<Row>): Row[] {
  const names = new Set([...list.remotes, ...(list.candidates ?? [])].map(({ name }) => name));
  return [...names].flatMap((name) => releasesToTry(list, name).slice(0, 1));
}
