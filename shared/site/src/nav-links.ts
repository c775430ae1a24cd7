import type { NavLink, NavPlace, Remote } from './remote-list';

const DEFAULT_PLACES = ['header', 'phone', 'footer'];
const HEADERS = ['header', 'phone'];

/**
 * Format 1 had no `nav`: its shell held these links. A remote of that format gets those that lead
 * to it, so that a new shell over old remotes loses none. This list never grows.
 */
const FORMAT_1_LINKS: NavLink[] = [
  { label: 'Gallery', to: '/#gallery', order: 10, places: ['header'] },
  { label: 'Tokenomics', to: '/#tokenomics', order: 20, places: ['header', 'footer'] },
  { label: 'Roadmap', to: '/#roadmap', order: 25, places: ['footer'] },
  { label: 'Breed', to: '/#breed', order: 30 },
  { label: 'Staking', to: '/#staking', order: 40, places: HEADERS },
  { label: 'Land', to: '/stake-banana-land', order: 50, places: HEADERS },
  {
    label: 'Stake Land',
    to: '/stake-banana-land',
    order: 50,
    places: ['strip'],
    text: 'New: Stake Banana Land and earn BANANAS!',
  },
  { label: 'Roulette', to: '/#russian-roulette', order: 60, places: HEADERS },
  { label: 'Scanner', to: '/scanner', order: 70, places: HEADERS },
  { label: 'Stake Lock Scanner', to: '/scanner', order: 70, places: ['footer'] },
];

/** Whether `to` is one of the remote's pages, or the anchor of one of its sections. */
export function leadsTo({ routes, slots }: Remote, to: string): boolean {
  return routes.some(({ path }) => path === to) || slots.some(({ anchor }) => `/#${anchor}` === to);
}

function linksOf(remote: Remote): NavLink[] {
  if (remote.nav || remote.federation) return remote.nav ?? [];
  return FORMAT_1_LINKS.filter(({ to }) => leadsTo(remote, to));
}

function isDrawnIn({ places = DEFAULT_PLACES }: NavLink, place: NavPlace): boolean {
  return places.includes(place);
}

/** The remotes' links for any of these places, in order. */
export function navLinks(remotes: readonly Remote[], ...places: NavPlace[]): NavLink[] {
  return remotes
    .flatMap(linksOf)
    .filter((link) => places.some((place) => isDrawnIn(link, place)))
    .toSorted((a, b) => a.order - b.order);
}
