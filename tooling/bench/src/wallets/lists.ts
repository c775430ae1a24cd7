import { RARITIES } from '@bananas/domain/rarity';
import { labelled } from './time-in-page';

export interface List {
  /** Its accessible name. */
  label: string;
  path: string;
  section: string;
  /** For each kind of input, page code that changes what the list shows, step by step. */
  inputs: Record<string, string[]>;
  /** A wait that the product makes on purpose, which would hide any slowness in a ratio. */
  debounceMs: number;
}

function eachTab(tabs: string): string[] {
  const order = [...RARITIES.keys()].map((rank) => rank + 1);
  return [...order, 0].map((tab) => `${labelled(tabs)}.children[${tab}].click()`);
}

/** React notices only a value that is set past its own accessor. */
function enter(selector: string, value: string, event: string): string {
  return `const field = document.querySelector('#breed ${selector}');
    Reflect.set(Object.getPrototypeOf(field), 'value', '${value}', field);
    field.dispatchEvent(new Event('${event}', { bubbles: true }))`;
}

const STAKING = {
  path: '/stake-banana-land',
  section: 'main section:nth-of-type(2)',
  inputs: { filter: eachTab('Filter staking by rarity') },
  debounceMs: 150,
};

export const WALLET_NFTS: List = { ...STAKING, label: 'Your wallet NFTs' };
export const ACTIVE_STAKES: List = { ...STAKING, label: 'Active stakes' };

export const PARENTS: List = {
  label: 'Your parents',
  path: '/',
  section: '#breed',
  inputs: {
    filter: eachTab('Filter parents by rarity'),
    search: ['captain', '', 'captain b', '', 'tain', ''].map((text) =>
      enter('input', text, 'input'),
    ),
    sort: ['oldest', 'rarest', 'commonest', 'newest', 'oldest'].map((sort) =>
      enter('select', sort, 'change'),
    ),
    select: [0, 1, 2, 3, 0, 1].map(
      (card) => `${labelled('Your parents')}.querySelectorAll('button')[${card}].click()`,
    ),
  },
  debounceMs: 0,
};
