import type { Rarity } from '@bananas/domain/nfts/rarity';
import {
  BANANA,
  BERRY,
  canvas,
  INK,
  LEAF,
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
import {
  body,
  CHEEKS,
  CLOSED_EYES,
  EYES,
  figure,
  GLOVE,
  GRIN,
  limb,
  SHADES,
  SMIRK,
  standing,
} from './character';
import { CLOUD, COIN, FRUIT, GEM, HEART_PATH, palm, sparkle, sunburst } from './scenery';

const ROCK = 'm48 262 22 52 34 10 22 34 36-4 36 34 34-36 38 4 24-36 34-10 24-48z';

function island(turf: string, rock: string): string {
  return [
    tint(rock, ROCK),
    tint('#0003', 'm198 388 34-36 38 4 24-36 34-10 24-48H226l-16 70z'),
    shape('none', ROCK),
    line('m128 326 18 6m30 8 12 12m70-26 14-6', 4),
    shape(
      turf,
      'M44 256c0-60 312-60 312 0 2 20-14 30-30 26-8 20-34 22-48 14-14 18-42 18-56 8-16 14-44 12-56-2-18 10-42 4-50-10-18 4-36-2-42-12-18 2-32-8-30-24z',
    ),
    tint('#fff4', oval(200, 252, 138, 29)),
  ].join('');
}

const BARON = [
  shape('#fff1cf', 'M196 244v-78h104v78z') + shape('#c9553a', 'm182 168 32-50h68l32 50z'),
  shape(WOOD, 'M234 244v-34a14 14 0 0 1 28 0v34z') +
    shape('#8fdcf7', 'M208 184h15v20h-15zm65 0h15v20h-15z'),
  place([248, 142, 0.5], FRUIT) + place([322, 262, 0.72], palm('#9bb548')),
  figure(
    [130, 274, 0.48],
    standing(INK) +
      rod(WOOD, 'M326 366V244') +
      limb('M276 232l48 10') +
      place([326, 240], GLOVE.fist),
    body() + EYES + SMIRK + shape('#9ff0ff66', oval(240, 174, 25)),
    shape('#3d2a20', 'M168 128l-8-96h96l-4 96z') +
      shape(RED, 'M166 104h87v24h-85z') +
      line('M140 132h140', 16),
  ),
].join('');

const BICEP = shape(BANANA, 'M0 22c40 20 84 10 86-12l-4-110H56l2 76C44-50 8-42 0-14z');
const BUFF = [
  scatter(palm(), [72, 262, 0.78], [332, 262, -0.78]),
  figure(
    [196, 276, 0.62],
    standing(RED) + scatter(BICEP, [268, 200], [174, 200, -1]) + body() + SHADES + GRIN,
    shape(RED, 'M160 128q48-12 94-2l12 18q-52-8-102 4z') +
      line('M196 268h44m-52 18h36m-4-28-12 42', 5),
    rod('#d9e2e8', 'M20 88q200-44 402 0', 10),
    shape('#3d4a66', 'M34 30h34v112H34zm340 0h34v112h-34zM10 52h24v72H10zm398 0h24v72h-24z'),
    scatter(GLOVE.fist, [104, 80, 1.4], [338, 80, -1.4]),
  ),
].join('');

const PEAK =
  shape('#7fa8e0', 'M-80 0 0-150 80 0z') +
  tint('#0002', 'M0-150 80 0H24z') +
  shape(PAPER, 'M0-150l34 64-20-8L2-76l-14-18-22 8z');
const PINE = shape('#1f8f6a', 'M0-70l20 32H10l18 30h-56l18-30h-10z') + line('M0-6V4', 8);
const BRISK = [
  scatter(PEAK, [140, 238, 0.85], [238, 240, 1.2]) +
    scatter(PINE, [76, 260], [322, 262, 1.1], [290, 278, 0.7]),
  figure(
    [186, 278, 0.46, 8],
    rod(RED, 'M90 378h220q24 0 34-24', 12) +
      standing('#3f8cf0') +
      limb('M276 236l50 10 -24 110') +
      place([326, 244], GLOVE.fist),
    body() + EYES + CHEEKS + SMIRK,
    rod(RED, 'M270 250q-50 24-106 0c-30-20-50 6-84-20', 22),
    shape('#3f8cf0', 'M162 136c-4-80 96-84 100-2z') +
      shape(PAPER, oval(210, 62, 18)) +
      rod(PAPER, 'M160 136h104', 14),
  ),
  line('M22 130h60c26 0 22-32 2-26M40 152h44M312 96h44c24 0 20-28 2-24', 6, PAPER),
].join('');

const RAINBOW = [BERRY, MANGO, BANANA, LEAF, '#6cc4ff']
  .map((colour, band) =>
    line(`M${50 + band * 13} 250v-40a10 10 0 0 1 ${300 - band * 26} 0v40`, 14, colour),
  )
  .join('');
const FLOWER =
  shape(BERRY, 'M-6-6C-10-22 10-22 6-6 22-10 22 10 6 6 10 22-10 22-6 6-22 10-22-10-6-6z') +
  tint(BANANA, oval(0, 0, 5));
const BLISSFUL = [
  shape('#7fdcff', 'M156 270c0-30 110-30 104 0q-4 12-18 18v122h-64V288q-20-4-22-18z') +
    line('M194 296v36m16-20v54m16-70v24m-32 34v30m32-34v40', 4, PAPER),
  scatter(CLOUD, [178, 394, 0.9], [246, 396, -0.9]) +
    scatter(palm(), [88, 262, 0.95], [316, 262, -0.95]),
  figure(
    [204, 262, 0.5],
    limb('M190 314q-70 20 40 30m6-46q70 36-50 46M168 236q-30 30-58 6m166-6q30 30 56 4'),
    place([100, 232, -1.1, -40], GLOVE.open) + place([342, 230, 1.1, 40], GLOVE.open),
    body() +
      CLOSED_EYES +
      CHEEKS +
      SMIRK +
      scatter(FLOWER, [180, 126, 1.2], [216, 118, 1.2], [250, 130, 1.2]),
  ),
  scatter(FLOWER, [124, 272, 0.7], [286, 274, 0.7]) +
    scatter(shape(BERRY, HEART_PATH), [344, 66, 0.8, 14], [56, 100, 0.6, -14]),
].join('');

const TOWER =
  shape('#b9aea6', 'M-26 0v-84h-6v-28h14v12h11v-12H7v12h11v-12h14v28h-6V0z') +
  shape(INK, 'M-5-52v-14a5 5 0 0 1 10 0v14z') +
  line('M0-112v-34') +
  shape(BANANA, 'm0-148 30 10-30 10z');
const VOLCANO =
  shape(BANANA, 'm176 96-24-44 30 14 16-42 18 42 32-16-24 46z') +
  shape('#5e3140', 'M90 240 172 92h56l82 148z') +
  shape('#ff5a36', 'M172 92h56l20 38c-18 8-18-16-28-8s2 36-14 36-8-32-20-32-14 18-34 4z');
const BATTLE = [
  VOLCANO +
    shape('#cfc5bc', 'M110 246v-62h20v12h18v-12h20v12h20v-12h24v12h20v-12h20v12h18v-12h20v62z') +
    scatter(TOWER, [92, 254], [308, 254]),
  place(
    [262, 258, 1, -24],
    shape('#3d4a66', 'M-26-18 44-13v26l-70 5c-24-4-24-32 0-36z'),
    shape('#3d4a66', 'M42-17h10v34H42z'),
  ) + shape(WOOD, oval(254, 274, 15)),
  place([356, 196, 0.62, -40], FRUIT),
  figure(
    [164, 286, 0.46],
    standing('#3d4a66') +
      limb('M276 232l50-24') +
      shape('#e6f1f7', 'M316 190V70l14-24 14 24v120z') +
      rod(BANANA, 'M302 190h56') +
      place([330, 212], GLOVE.fist),
    body() +
      EYES +
      GRIN +
      shape('#aab8c9', 'M160 150c-8-90 104-92 108-4l-46 20z') +
      rod(RED, 'M212 80q-4-40-50-34', 18),
    shape(RED, 'M96 216h84c6 60-16 84-42 96-26-12-48-36-42-96z') + place([138, 254, 0.7], FRUIT),
  ),
].join('');

const SPIRE =
  shape('#fff3c4', 'M-22 0v-76h44V0z') +
  shape(BANANA, 'M-24-76c-20-30 14-38 24-62 10 24 44 32 24 62z') +
  shape('#c43a7a', 'M-8-26v-22a8 8 0 0 1 16 0v22z');
const BALLIN = [
  shape('#7a1a5c', 'M110 244v-50h180v50z') +
    scatter(SPIRE, [96, 246, 1.2], [304, 246, 1.2], [64, 258, 0.7], [336, 258, 0.7]),
  shape(MANGO, 'M150 280v-20h100v20z'),
  figure(
    [198, 262, 0.64],
    standing(PAPER) +
      limb('M168 222q-40-4-50-44m158 44q40-4 48-46') +
      place([116, 166, -1.2, -10], GLOVE.open) +
      place([326, 164, 1.2, 10], GLOVE.open),
    body('#ffe95c') +
      SHADES +
      GRIN +
      rod(MANGO, 'M166 240q46 56 104 6', 6) +
      place([216, 284], GEM),
    shape(BANANA, 'm170 128-12-56 30 22 20-40 22 38 30-24-6 56z'),
  ),
  scatter(
    COIN,
    [84, 270, 0.7],
    [108, 280, 0.7],
    [126, 266, 0.7],
    [276, 280, 0.7],
    [302, 272, 0.7],
    [50, 340, 0.9, -20],
    [346, 346, 0.8, 20],
  ),
  scatter(GEM, [196, 340, 0.9], [44, 130, 1, -16], [352, 76, 1.1, 16]),
  scatter(
    sparkle(),
    [96, 70],
    [290, 44, 0.8],
    [372, 170, 0.8],
    [100, 372, 0.6],
    [300, 378, 0.6],
    [22, 220, 0.6],
  ),
].join('');

const CLOUDS = scatter(CLOUD, [44, 352, 0.8], [356, 362, 0.7], [336, 52, 0.8]);

export const LANDS: Record<Rarity, string> = {
  common: canvas(sunburst('#f3e3bb', '#ead5a3'), CLOUDS, island('#d9b871', '#a8682c'), BARON),
  uncommon: canvas(sunburst('#6fdc8c', '#8be8a3'), CLOUDS, island('#ffe09a', '#c98443'), BUFF),
  rare: canvas(sunburst('#6cc4ff', '#8fd3ff'), CLOUDS, island('#e8f6ff', '#6f95d6'), BRISK),
  epic: canvas(sunburst('#b487fa', '#c79bff'), RAINBOW, island('#5fd68a', '#8a5ab8'), BLISSFUL),
  legendary: canvas(sunburst('#ff8a2b', '#ffab3d'), island('#a3a04a', '#6b3a3a'), BATTLE),
  mythic: canvas(
    sunburst('#8f1460', '#b01f74'),
    tint('#ff7fb0', oval(200, 180, 140)),
    island(BANANA, MANGO),
    BALLIN,
  ),
};
