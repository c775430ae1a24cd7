import { cleanText } from '@bananas/domain/clean-text';
import { isAssetId } from '@bananas/domain/wire/values';
import { keepIdColumn } from './id-column';

export interface PastedIds {
  /** In the order given, each once. */
  ids: string[];
  repeats: number;
  /** Such as `1.09951E+12`: a spreadsheet has thrown the last digits away. */
  rounded: string[];
  unreadable: string[];
}

/** `1,099,511,627,776`, with any of the world's separators. */
const GROUPED_ID = /(?<![\w.])\d([,.'’ ])\d{3}(?:\1\d{3}){3}(?:[.,]00?)?(?!\w)/g;
/** A decimal comma, which would otherwise split the number in two. */
const DECIMAL_COMMA = /(?<![\w.])(\d(?=,\d+E\+?\d)|\d{13}(?=,00?(?![\w.]))),/gi;
const SEPARATORS = /[\s,;|"'`“”‘’«»()[\]{}<>]+/;
const SCIENTIFIC = /^(\d)(?:\.(\d+))?E\+?(\d+)$/i;
/** The contract counts assets from 2^40, so a link's other numbers, such as a sale's, are shorter. */
const LINKED_ID = /(?:^[^?#]*[/_-]|[?&#](?:asset_?)?id=)(\d{13})(?![\da-z])/i;

function joinDigits(text: string): string {
  return text
    .replace(GROUPED_ID, (grouped) => grouped.replace(/\D/g, '').slice(0, 13))
    .replace(DECIMAL_COMMA, '$1.');
}

function readId(word: string): string | undefined {
  if (word.includes('/')) return LINKED_ID.exec(word)?.[1];
  const [, first, rest = '', exponent] = SCIENTIFIC.exec(word) ?? [];
  if (first) return rest.length === Number(exponent) ? first + rest : undefined;
  return /^[#=]*0*(\d+)(?:\.0*)?$/.exec(word)?.[1];
}

/** Sorts every word of pasted text into ids and what could not be one. */
export function readAssetIds(text: string): PastedIds {
  const words = joinDigits(keepIdColumn(cleanText(text))).split(SEPARATORS);
  const ids: string[] = [];
  const rounded: string[] = [];
  const unreadable = new Set<string>();
  for (const word of words.filter((each) => /[\p{L}\p{N}]/u.test(each))) {
    const id = readId(word);
    if (id && isAssetId(id)) ids.push(id);
    else if (SCIENTIFIC.test(word.replace(/^#/, ''))) rounded.push(word);
    else unreadable.add(word);
  }
  const distinct = [...new Set(ids)];
  const repeats = ids.length - distinct.length;
  return { ids: distinct, repeats, rounded, unreadable: [...unreadable] };
}
