import type { Rarity } from '@bananas/domain/nfts/rarity';
import {
  BANANA,
  BERRY,
  canvas,
  INK,
  line,
  MANGO,
  oval,
  PAPER,
  place,
  RED,
  rod,
  scatter,
  shape,
  tint,
  WOOD,
} from './canvas';
import { body, CHEEKS, eye, EYES, GLOVE, GRIN, limb, SHADES, shoe, standing } from './character';
import { CLOUD, COIN, frond, FRUIT, GEM, sparkle, STAR, sunburst } from './scenery';

function floor(colour: string): string {
  return shape(colour, 'M-9 356q209-36 418 0v53H-9z') + tint('#0003', oval(210, 372, 92, 11));
}

const HAND_ON_HIP = limb('M168 222c-50 4-54 38-22 46') + place([146, 266], GLOVE.fist);

const BUDDY = [
  standing(RED),
  limb('M276 226q44-4 52-56'),
  place([330, 156, 1.2, 12], GLOVE.open),
  body(),
  HAND_ON_HIP,
  EYES + CHEEKS + GRIN,
  line('M190 146q10-9 22-4m16-3q12-5 22 4'),
  place(
    [196, 280, 0.8, -28],
    shape('#3f8cf0', oval(0, 0, 25, 16)),
    line('M-11-2q11 12 22 0', 4, PAPER),
  ),
].join('');

const SKATER = [
  shape(PAPER, oval(150, 372, 12) + oval(276, 372, 12)),
  rod(BERRY, 'M104 338q12 16 30 16h160q18 0 30-16', 10),
  limb('M190 306q-26 6-20 24m66-40q34 12 22 40M168 220q-44 8-70-22m178 24q40 10 60-14'),
  shoe('#3f8cf0', [166, 330, -1]) + shoe('#3f8cf0', [258, 330]),
  place([90, 188, -1.1, -40], GLOVE.open) + place([344, 198, 1.1, 42], GLOVE.open),
  body(),
  SHADES + GRIN,
  shape(PAPER, 'M170 124c-30-6-52 2-62 20 22 4 44 2 62-4z'),
  shape(RED, 'M162 140c-8-62 90-76 102-4z'),
  shape(PAPER, 'M198 138c0-24 32-24 32-1z'),
].join('');

const CAPTAIN = [
  standing('#5a3416'),
  limb('M276 232q36 4 50-30'),
  shape('#e6f1f7', 'M320 182c4-40 0-70-8-104 44 24 48 66 26 106z'),
  rod(BANANA, 'M308 184l42 4', 6) + place([327, 204], GLOVE.fist),
  body(),
  shape(RED, 'M160 252q46 24 106 14l-16 23q-56 6-100-16z'),
  shape(BANANA, 'm196 262 28 4-4 26-28-5z'),
  HAND_ON_HIP,
  eye(203, 178) + line('m214 142 64 46') + shape(INK, 'M224 164h32c4 38-36 38-32 0z') + GRIN,
  shape('#23305e', 'M122 122c22 2 26-62 82-62s62 52 92 54c-6 28-30 32-84 26-50 10-80 8-90-18z'),
  line('M132 128q22 14 80 2 54 8 74-10', 4, BANANA),
  scatter(FRUIT, [206, 94, 0.62, 38], [206, 94, -0.62, -38]),
].join('');

const WIZARD = [
  shape('#5526a8', 'M168 200c-30 50-50 100-62 150q100 20 196 0c-2-50-10-100-24-146z'),
  standing('#f0e4ff'),
  rod(WOOD, 'M330 366 334 150'),
  tint('#9ff0ff55', oval(334, 124, 44)) +
    shape('#9ff0ff', oval(334, 124, 25)) +
    place([330, 120], sparkle()),
  limb('M276 232q30 14 54 0M168 226q-44 8-64-20'),
  place([332, 230], GLOVE.fist) + place([96, 194, -1.1, -30], GLOVE.open),
  body(),
  EYES,
  shape(PAPER, 'M180 208q42-12 84-4c4 44-20 62-28 76s-14 24-34 28c10-20-28-40-22-100z'),
  line('M190 226q22 4 32-14 12 16 32 10m-40 12q9 8 18 0', 4),
  shape('#7a3be0', 'M160 130c14-40 22-84 58-104 26-12 50 0 62 26-16-8-30-8-36 2 0 24 8 48 16 72z'),
  shape('#7a3be0', 'M124 146c20-30 140-38 174-10-30 16-130 10-174 10z'),
  scatter(STAR, [212, 92, 0.9, 10], [76, 136, 0.9, -12]),
].join('');

const KING = [
  shape(RED, 'M170 200C120 240 90 300 72 350q136 24 262 0c-8-54-26-110-56-148z'),
  rod(PAPER, 'M76 350q132 22 254 0', 14),
  standing(MANGO),
  rod(BANANA, 'M324 268 340 152') + place([342, 136, 1.3, 8], GEM),
  limb('M276 240q26 8 52-12') + place([330, 226], GLOVE.fist),
  body(),
  limb('M164 250q-36 10-54-14') + place([102, 226, -1.1, -36], GLOVE.open),
  rod(PAPER, 'M164 248q50 34 106 4', 17) + line('m182 255-1 5m20 3v5m44-8 1 5m15-11 1 5', 4),
  shape('#3f8cf0', oval(222, 268, 12)),
  EYES + CHEEKS + line('M210 228q12 10 24 0'),
  shape(
    '#7a4416',
    'M222 206c-16-10-26 14-46-2 2 26 36 24 46 12 12 10 44 10 46-16-20 16-30-4-46 6z',
  ),
  shape(BANANA, 'm168 134-16-66 34 26 22-48 26 46 32-28-8 66q-46-10-90 4z'),
  shape(PAPER, oval(152, 64, 7) + oval(208, 42, 7) + oval(266, 60, 7)),
  shape(RED, 'm211 92 11 13-10 13-11-12z') +
    shape('#3f8cf0', oval(183, 113, 5) + oval(241, 110, 5)),
].join('');

const WING =
  shape(
    PAPER,
    'M0 0C20-60 70-90 116-96c4 22-4 36-18 46l14 2c-2 22-16 32-32 36l12 6C82 12 64 16 48 14l6 10C34 36 10 26 0 0z',
  ) + line('M98-50Q60-36 40-16m40 4Q56-8 38 2', 3, '#d070c0');

const COSMIC = [
  scatter(WING, [268, 214], [176, 216, -1.1]),
  limb('M190 312q-2 24-18 36m64-56q22 24 8 48M168 232q-34 26-62 8m170-6q30 24 56 6'),
  shoe('#9ff0ff', [168, 354, -1, -24]) + shoe('#9ff0ff', [246, 346, 1, 28]),
  place([96, 234, -1.1, -58], GLOVE.open) + place([342, 232, 1.1, 56], GLOVE.open),
  body('#ffe95c', '#ff8fb8'),
  scatter(
    shape('#ff3d94', 'm0-18 6 11 12 2-9 9 2 13-11-6-11 6 2-13-9-9 12-2z'),
    [198, 178, 1.3, -8],
    [246, 175, 1.3, 8],
  ),
  GRIN + place([212, 130, 0.7], GEM),
  scatter(sparkle(), [196, 276, 0.8], [224, 268, 0.45], [170, 298, 0.45]),
  place([196, 48, 1, -6], rod(BANANA, oval(0, 0, 50, 13), 7)),
].join('');

const AURA = ['#7a2bbd', '#c43ad1', '#ff5c9e', MANGO, '#fff0a8']
  .map((colour, ring) => tint(colour, oval(210, 200, 178 - ring * 17)))
  .join('');
const WAVE = `M-9 0${'q26 24 52 0'.repeat(9)}v90H-9z`;

export const PARENTS: Record<Rarity, string> = {
  common: canvas(
    sunburst('#f3e3bb', '#ead5a3'),
    scatter(frond(), [-6, 356, 1.2, -52], [406, 356, -1, 48]),
    floor('#c9a56a'),
    BUDDY,
  ),
  uncommon: canvas(
    sunburst('#6fdc8c', '#8be8a3'),
    scatter(CLOUD, [330, 76], [60, 110, 0.7]),
    floor('#2c8f66'),
    line('M20 256h60m-44 24h56m-70 24h40', 6, PAPER),
    place([-26, 16, 1, -6], SKATER),
  ),
  rare: canvas(
    sunburst('#6cc4ff', '#8fd3ff'),
    scatter(CLOUD, [64, 186], [350, 46, 0.7]),
    place([-20, 296], shape('#2f86e0', WAVE)),
    place([0, 334], shape('#1d63bd', WAVE)),
    rod(WOOD, 'M104 380h216', 16),
    CAPTAIN,
  ),
  epic: canvas(
    sunburst('#a06df2', '#b487fa'),
    tint('#fff0a8', oval(204, 190, 128)),
    scatter(
      sparkle(),
      [40, 200],
      [110, 60, 1.2],
      [356, 44],
      [48, 290, 0.7],
      [376, 220, 0.7],
      [40, 96, 0.6],
    ),
    floor('#3a1a70'),
    WIZARD,
  ),
  legendary: canvas(
    sunburst('#ff9a24', '#ffb94f'),
    tint('#fff0a8', oval(208, 190, 136)),
    floor('#8f1d3a'),
    scatter(
      COIN,
      [52, 150, 1, -20],
      [338, 58, 0.9, 20],
      [98, 88, 0.7],
      [36, 346],
      [62, 372],
      [368, 340, 1, 40],
      [350, 374],
    ),
    scatter(sparkle(), [44, 250], [372, 240, 0.9], [296, 34, 0.7]),
    KING,
  ),
  mythic: canvas(
    sunburst('#24104f', '#35176e'),
    AURA,
    scatter(
      sparkle(),
      [30, 120, 0.8],
      [372, 300],
      [110, 30, 0.6],
      [320, 380, 0.6],
      [20, 270, 0.5],
      [300, 22, 0.5],
    ),
    place(
      [52, 348, 1, -20],
      shape('#6cc4ff', oval(0, 0, 24)),
      rod(BANANA, 'M-26-4c-44 22 96 22 52 0', 3),
    ),
    shape(BERRY, oval(362, 44, 16)),
    COSMIC,
  ),
};
