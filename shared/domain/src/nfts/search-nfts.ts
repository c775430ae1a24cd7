import { RARITIES, type Rarity } from './rarity';

/** What a card shows of an NFT. */
export interface NftCaption {
  id: string;
  name: string;
  mint?: number | undefined;
  rarity: Rarity | undefined;
}

const RARITY_WORDS: readonly string[] = RARITIES;

/** Phones type curly apostrophes, and people put a space after `#` or none before it. */
function normalise(text: string): string {
  return text
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/\s*#\s*/g, ' #');
}

/** A caption as `searchNfts` reads it. Make it once for a long list, so that a keystroke only scans. */
export function toSearchText({ id, name, mint, rarity }: NftCaption): string {
  return ` ${normalise(name)} #${id} ${mint ? `mint #${mint} ` : ''}${rarity ?? ''} `;
}

/**
 * The items whose caption holds every word of `search`. `#12` finds the NFTs with just that mint
 * number or id if there are any, and otherwise those whose numbers hold 12.
 */
export function searchNfts<Item>(
  items: readonly Item[],
  search: string,
  searchTextOf: (item: Item) => string,
): readonly Item[] {
  const words = normalise(search).split(/\s+/).filter(Boolean);
  const isNumber = (word: string): boolean => word.startsWith('#');
  const holding = (among: readonly Item[], part: string): Item[] =>
    among.filter((item) => searchTextOf(item).includes(part));

  let found = items;
  for (const word of words.filter((each) => !isNumber(each))) {
    // The space keeps "common" from finding "uncommon".
    found = holding(found, RARITY_WORDS.includes(word) ? ` ${word}` : word);
  }
  for (const word of words.filter(isNumber)) {
    const exact = holding(found, ` ${word} `);
    found = exact.length > 0 ? exact : holding(found, word.slice(1));
  }
  return found;
}
