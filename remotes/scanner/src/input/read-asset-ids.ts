import { cleanText } from '@bananas/domain/text/clean-text';
import { isAssetId } from '@bananas/domain/wire/values';
import type { PastedIds } from '../scan/run-scan';
import { keepIdColumn } from './id-column';

/** `1,099,511,627,776`, with any of the world's separators. */
const GROUPED_ID = /(^|[^\w.])(\d([,.'’ ])\d{3}(?:\3\d{3}){3}(?:[.,]00?)?)(?!\w)/g;
/** A decimal comma, which would otherwise split the number in two. */
const DECIMAL_COMMA = /(^|[^\w.])(\d(?=,\d+E\+?\d)|\d{13}(?=,00?(?![\w.]))),/gi;
/** A market's link ends in the NFT's name and id, and the name may hold any separator. */
const NAMED_LINK = /\/[^\s/=]{1,300}?_(?=\d{13}(?![\da-z]))/gi;
/** The `1.` or `2)` of a numbered list. */
const LINE_NUMBER = /^[ \t]*\d{1,5}[.):](?=[ \t]|\d{13})(?=.{0,300}\d{13})/gm;
/** Ids with only a mark between them. A dash is left alone, as it may mean a range. */
const JOINED_IDS = /\b\d{13}(?:[/\\#&+:]+\d{13}\b)+/g;
const SEPARATORS = /[\s•·,;|"'`“”‘’«»()[\]{}<>]+/;
/** What people write beside an id. */
const LABEL = /^(?:(?:asset|nft|token)s?)?[_-]?(?:ids?)?[:=#]*$/i;
/** An id after a label, a name or a bullet, or before punctuation. */
const MARKED_ID = /^(?:\D*|.*[_:#=])(\d{13})[^\p{L}\p{N}]*$/u;
const SCIENTIFIC = /^(\d)(?:\.(\d+))?E\+?(\d+)$/i;
/** The contract counts assets from 2^40, so a link's other numbers, such as a sale's, are shorter. */
const LINKED_ID = /(?:^[^?#]*[/_-]|[?&#](?:asset_?)?id=)(\d{13})(?![\da-z])/i;

/** Removes what would split one id into several words, or pass for another. */
function tidy(text: string): string {
  return text
    .replace(NAMED_LINK, '/')
    .replace(LINE_NUMBER, '')
    .replace(GROUPED_ID, (_, lead: string, id: string) => lead + id.replace(/\D/g, '').slice(0, 13))
    .replace(DECIMAL_COMMA, '$1$2.')
    .replace(JOINED_IDS, (joined) => joined.replace(/\D+/g, ' '));
}

/** A link's other parameters, such as a time, may be as long as an id. */
function countIds(word: string): number {
  const numbers = word.replace(/[?&](?!(?:asset_?)?ids?=)\w+=\d+/gi, '').match(/\d+/g);
  return new Set(numbers?.filter(({ length }) => length === 13)).size;
}

function readId(word: string): string | undefined {
  // Taking one of several would drop the others with no word.
  if (countIds(word) > 1) return undefined;
  if (word.includes('/')) return LINKED_ID.exec(word)?.[1];
  const [, first, rest = '', exponent] = SCIENTIFIC.exec(word) ?? [];
  if (first) return rest.length === Number(exponent) ? first + rest : undefined;
  return /^[#=]*0*(\d+)(?:\.0*)?$/.exec(word)?.[1] ?? MARKED_ID.exec(word)?.[1];
}

/** Sorts every word of pasted text into ids and what could not be one. */
export function readAssetIds(text: string): PastedIds {
  const words = tidy(keepIdColumn(cleanText(text))).split(SEPARATORS);
  const ids: string[] = [];
  const rounded: string[] = [];
  const unreadable = new Set<string>();
  for (const word of words.filter((each) => /[\p{L}\p{N}]/u.test(each) && !LABEL.test(each))) {
    const id = readId(word);
    if (id && isAssetId(id)) ids.push(id);
    else if (SCIENTIFIC.test(word.replace(/^#/, ''))) rounded.push(word);
    else unreadable.add(word);
  }
  const distinct = [...new Set(ids)];
  const repeats = ids.length - distinct.length;
  return { ids: distinct, repeats, rounded, unreadable: [...unreadable] };
}
