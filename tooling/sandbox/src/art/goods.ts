import {
  BANANA,
  BERRY,
  canvas,
  line,
  oval,
  PAPER,
  place,
  RED,
  scatter,
  shape,
  tint,
  WOOD,
} from './canvas';
import { body, CHEEKS, CLOSED_EYES, EYES, figure, GRIN, SMIRK, standing } from './character';
import { frond, FRUIT, HEART_PATH, sparkle, STAR, sunburst } from './scenery';

const SPARKLES = scatter(sparkle(), [52, 70], [350, 60, 1.3], [44, 330, 0.8], [356, 340]);

export const BREED_PASS = canvas(
  sunburst('#ff7396', '#ff94af'),
  SPARKLES,
  place(
    [200, 204, 1, -9],
    shape(BANANA, 'M-166-104h332v80a24 24 0 0 0 0 48v80h-332V24a24 24 0 0 0 0-48z'),
    shape(PAPER, 'M-128-86H84V86h-212z'),
    line(`M102-92${'v10m0 12'.repeat(9)}`, 4),
    scatter(STAR, [132, -62, 0.8], [132, 62, 0.8]),
    figure([-78, 76, 0.46], standing(RED), body(), EYES, CHEEKS, GRIN),
    figure([34, 76, -0.46], standing('#3f8cf0'), body(), CLOSED_EYES, CHEEKS, SMIRK),
    place([-22, -54, 1.1], shape(BERRY, HEART_PATH)),
  ),
);

export const CRATE = canvas(
  sunburst('#5fd6c0', '#86e3d2'),
  SPARKLES,
  scatter(frond(), [170, 190, -1.2, 30], [230, 190, 1.2, -30]),
  scatter(FRUIT, [140, 160, 1.4, 60], [262, 160, -1.4, -60], [200, 140, 1.6, 100]),
  shape('#d9954a', 'M72 184h256v156H72z'),
  line('M72 236h256M72 288h256', 4),
  shape(WOOD, 'M64 178h32v168H64zm240 0h32v168h-32z'),
  shape(PAPER, oval(200, 262, 72, 48)),
  place([200, 258, 1.2], FRUIT),
);

export const PACK = canvas(
  sunburst('#ffd52e', '#ffe270'),
  SPARKLES,
  place(
    [200, 200, 1, 8],
    shape(
      '#2f86e0',
      `M-100-150${'l10-10 10 10'.repeat(10)}q-12 150 0 300${'l-10 10-10-10'.repeat(10)}q12-150 0-300z`,
    ),
    tint('#fff3', 'M-92-40 92-120v44L-92 4z'),
    line('M-96-126H96M-96 126H96', 4),
    shape(PAPER, oval(0, 0, 72)),
    place([0, -2, 1.35, -24], FRUIT),
    scatter(STAR, [-44, 98, 0.7], [0, 100, 0.7], [44, 98, 0.7]),
  ),
);
