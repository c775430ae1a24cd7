import { cleanText } from '@bananas/domain/text/clean-text';
import { isAssetId } from '@bananas/domain/wire/values';
import type { PastedIds } from '../scan/run-scan';
import { keepIdColumn } from './id-column';

/** `1,099,511,627,776`, with any of the world's separators. */
const GROUPED_ID = /(?<![\w.])\d([,.'’ ])\d{3}(?:\1\d{3}){3}(?:[.,]00?)?(?!\w)/g;
/** A decimal comma, which would otherwise split the number in two. */
const DECIMAL_COMMA = /(?<![\w.])(\d(?=,\d+E\+?\d)|\d{13}(?=,00?(?![\w.]))),/gi;
/** A market's link ends in the NFT's name and id, and the name may hold any separator. */
const NAMED_LINK = /\/[^\s/=]{1,300}?_(?=\d{13}(?![\da-z]))/gi;
/** The `1.` or `2)` of a numbered list. */
const LINE_NUMBER = /^[ \t]*\d{1,5}[.):](?=[ \t]|\d{13})(?=.{0,300}\d{13})/gm;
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
    .replace(GROUPED_ID, (grouped) => grouped.replace(/\D/g, '').slice(0, 13))
    .replace(DECIMAL_COMMA, '$1.');
}

function readId(word: string): string | undefined {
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
