import type { NavLink, NavPlace, Remote } from './remote-list';

const DEFAULT_PLACES = ['header', 'phone', 'footer'];

/** Whether `to` is one of the remote's pages, or the anchor of one of its sections. */
export function leadsTo({ routes, slots }: Remote, to: string): boolean {
  return routes.some(({ path }) => path === to) || slots.some(({ anchor }) => `/#${anchor}` === to);
}

function isDrawnIn({ places = DEFAULT_PLACES }: NavLink, place: NavPlace): boolean {
  return places.includes(place);
}

/** The remotes' links for any of these places, in order. */
export function navLinks(remotes: readonly Remote[], ...places: NavPlace[]): NavLink[] {
  return remotes
    .flatMap(({ nav = [] }) => nav)
    .filter((link) => places.some((place) => isDrawnIn(link, place)))
    .toSorted((a, b) => a.order - b.order);
}
