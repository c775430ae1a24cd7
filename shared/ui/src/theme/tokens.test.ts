import { readFileSync } from 'node:fs';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { expect, test } from 'vitest';

// axe cannot judge text on a patterned band, so the pairs of colours are checked here.
const AA = 4.5;
const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');

function luminance(token, after) {
  const [, hex] = new RegExp(`--${token}: #(\\w{6});`).exec(css.slice(css.indexOf(after)));
  const [red, green, blue] = [...Buffer.from(hex, 'hex')].map(
    (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(text, ground) {
  return (Math.max(text, ground) + 0.05) / (Math.min(text, ground) + 0.05);
}

const colour = (token) => luminance(token, ':root');

test.each(['paper', 'cream', 'banana', 'sky'])('soft text is legible on %s', (ground) => {
  expect(contrast(colour('ink-soft'), colour(ground))).toBeGreaterThan(AA);
});

test.each(['jungle', 'plum'])('soft text and titles are legible on %s', (ground) => {
  expect(contrast(luminance('text-soft', "'dark'"), colour(ground))).toBeGreaterThan(AA);
  expect(contrast(colour('banana'), colour(ground))).toBeGreaterThan(AA);
});

test.each(RARITIES)('ink is legible on the %s colour', (rarity) => {
  expect(contrast(colour('ink'), luminance('rarity', `'${rarity}'`))).toBeGreaterThan(AA);
});
