/*
 * Each route has a page of its own, for readers that run no script: `/breed` has `breed.html`, and
 * `/shop/:item` has `shop/_.html`. A host finds it from the address alone, so its rules name no route.
 */

/** Stands for a parameter. No route has such a part. */
export const ANY_PART = '_';

/** Each further part would double the files that a host looks for. */
export const MOST_PARTS = 4;

/** The site's own pages have these names, or a host gives them a meaning. */
const TAKEN = /^app\.html$|(^|\/)(index|404)\.html$/;

/** A route with none gets the fallback page. */
export function routePage(route: string): string | undefined {
  const parts = route.split('/').slice(1);
  const file = `${parts.map((part) => (part.startsWith(':') ? ANY_PART : part)).join('/')}.html`;
  return parts.length > MOST_PARTS || TAKEN.test(file) ? undefined : file;
}

/** Every page that an address of these parts may have. Routes never overlap, so at most one exists. */
export function possiblePages([first = '', ...rest]: readonly string[]): string[] {
  if (rest.length >= MOST_PARTS) return [];
  return rest
    .reduce(
      (starts, part) => starts.flatMap((start) => [`${start}/${part}`, `${start}/${ANY_PART}`]),
      [first],
    )
    .map((name) => `${name}.html`);
}
