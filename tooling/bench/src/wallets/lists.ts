import { RARITIES } from '@bananas/domain/nfts/rarity';
import { labelled, withText } from './time-in-page';

export interface List {
  /** Its accessible name. */
  label: string;
  path: string;
  /** Page code that is truthy once the whole wallet has loaded. */
  loaded: string;
  /** For each kind of input, page code that changes what the list shows, step by step. */
  inputs: Record<string, string[]>;
  /** A wait that the product makes on purpose, which would hide any slowness in a ratio. */
  debounceMs: number;
}

/** The rarest, then all again. */
function switchTabs(tabs: string): string[] {
  return [RARITIES.length, 0].map((tab) => `${labelled(tabs)}.children[${tab}].click()`);
}

/** React notices only a value that is set past its own accessor. */
function enter(selector: string, value: string, event: string): string {
  return `const field = document.querySelector('main ${selector}');
    Reflect.set(Object.getPrototypeOf(field), 'value', '${value}', field);
    field.dispatchEvent(new Event('${event}', { bubbles: true }))`;
}

const searches = (texts: string[]): string[] => texts.map((text) => enter('input', text, 'input'));
const sorts = (names: string[]): string[] => names.map((name) => enter('select', name, 'change'));

const STAKING = {
  // Its count loses the `+` once both the inventory and the stakes are whole.
  loaded: withText('button', /^In wallet \([\d,]+\)$/),
  inputs: {
    filter: switchTabs('Filter staking by rarity'),
    search: searches(['captain b', '']),
    sort: sorts(['commonest', 'rate']),
  },
  debounceMs: 150,
};

export const WALLET_NFTS: List = { ...STAKING, label: 'Your wallet NFTs', path: '/stake' };
export const ACTIVE_STAKES: List = {
  ...STAKING,
  label: 'Active stakes',
  path: '/stake?list=staked',
};

export const PARENTS: List = {
  label: 'Your parents',
  path: '/breed',
  loaded: `${labelled('Your parents')} && !${withText('output', /on their way/)}`,
  inputs: {
    filter: switchTabs('Filter parents by rarity'),
    search: searches(['captain', '', 'captain b', '', 'tain', '']),
    sort: sorts(['oldest', 'rarest', 'commonest', 'newest', 'oldest']),
    select: [0, 1, 2, 3, 0, 1].map(
      (card) => `${labelled('Your parents')}.querySelectorAll('button')[${card}].click()`,
    ),
  },
  debounceMs: 0,
};
