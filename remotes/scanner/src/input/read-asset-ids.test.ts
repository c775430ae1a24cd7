import { expect, test } from 'vitest';
import { toCsv } from '../results/to-csv';
import { scanRow } from '../test-support/scan-row';
import { readAssetIds } from './read-asset-ids';

const [A, B] = ['1099511627776', '1099522000001'];
const CLEAN = { ids: [A, B], repeats: 0, rounded: [], unreadable: [] };
const EXPORT = toCsv([scanRow(A), scanRow(B, { status: 'Not Staked', days_left: null })]);

test.each([
  ['commas, semicolons and tabs', `${A},;\t${B},`],
  ['CRLF, blank lines and a byte-order mark', `\uFEFF${A}\r\n\r\n  ${B}\r\n`],
  ['# prefixes and bullets', `- #${A}\n• # ${B}`],
  ['quotes and brackets', `["${A}", “${B}”]`],
  ['what keeps a cell as text', `'${A}\n="${B}"`],
  ['a header line', `Asset ID\n${A}, ${B}`],
  ['a title above the header', `My bananas\n\nasset_id\n${A}\n${B}`],
  ['grouped digits', '1,099,511,627,776\n1\u202F099\u202F522\u202F000\u202F001'],
  ['decimal zeros', `${A}.0\n${B},00`],
  ['an exponent that kept every digit', `1.099511627776E+12 ${B}`],
  ['wide digits and invisible marks', `１０９９５１１６２７７７６ \u200E${B}\u200B`],
  [
    'explorer links',
    `https://x.test/explorer/asset/wax-mainnet/Baron-24K_${A} x.test/assets/${B}/`,
  ],
  [
    'links whose names hold separators',
    `https://x.test/asset/Ballin'-24K-Gold-Banana-Land_${A},https://x.test/asset/King-(#7),-"Ripe"_${B}?ref=me`,
  ],
  ['links in a JSON list', `["https://x.test/asset/It’s-1_${A}","https://x.test/asset/Two_${B}"]`],
  ['a slash between them', `${A}/${B}`],
  ['# prefixes with no space', `#${A}#${B}`],
  ['other marks between them', `${A}&${B}`],
  ['bullets with no space', `•${A}•${B}`],
  ['other bullets', `-${A}\n🍌${B}`],
  ['labels', `ID:${A} asset_id=${B}`],
  ['labels with spaces', `Asset ID: ${A}\nNFT #${B}!`],
  ['a numbered list', `1. ${A}\n2)${B}`],
  ['the end of a link', `Gold-24K_${A} Land_${B}.`],
  ['links with a query', `https://x.test/asset/${A}?t=1700000000000 https://x.test/?asset_id=${B}`],
  ['a table with other numbers', `id;Asset ID;price\n1;${A};1200,5\n2;${B};80`],
  ['our export', EXPORT],
  ['our export, copied from a sheet', EXPORT.replaceAll(',', '\t')],
  ['our export after Excel rounded it', EXPORT.replace(/^\d{13}/gm, '1.09951E+12')],
])('reads ids from %s', (_, text) => {
  expect(readAssetIds(text)).toEqual(CLEAN);
});

test('keeps ids that were added under a table', () => {
  expect(readAssetIds(`${toCsv([])}\n${A},${B}`)).toEqual(CLEAN);
});

test('an unclosed quote hides no row', () => {
  expect(readAssetIds(`asset_id,note\n${A},"oops\n${B},fine`).ids).toEqual([A, B]);
});

test('counts repeats and scans them once', () => {
  expect(readAssetIds(`${A} #${A} ${B} ${A}`)).toEqual({ ...CLEAN, repeats: 2 });
});

test('names a rounded id and never guesses at it', () => {
  expect(readAssetIds(`${A},1.09951E+12,${B}\n1,09951E+12`)).toEqual({
    ...CLEAN,
    rounded: ['1.09951E+12', '1.09951E+12'],
  });
});

test('names all that cannot be an id', () => {
  const unreadable = [
    'https://x.test/market/sale/123456789',
    `${A}x`,
    `${A}-${B}`,
    `${A}_${B}`,
    `id=${A}&id=${B}`,
    `https://x.test/asset/${A}/with/${B}`,
    '12.5',
    '0',
    '9'.repeat(20),
  ];
  expect(readAssetIds([A, ...unreadable, B].join(' '))).toEqual({ ...CLEAN, unreadable });
});
