import {
  BANANA,
  BERRY,
  INK,
  line,
  MANGO,
  oval,
  PAPER,
  place,
  shape,
  type Spot,
  tint,
  WOOD,
} from './canvas';

const BODY =
  'M176 94C240 92 288 150 280 222 272 292 200 338 112 320l-4-16c44-16 60-54 58-104-1-40-6-66-12-92z';

export const GLOVE = {
  open:
    shape(
      PAPER,
      'M-11 10C-30 0-28-16-15-8c-10-26 5-28 9-12 0-20 15-18 13 0 8-14 20-7 11 8 2 12-2 19-7 22z',
    ) + shape(PAPER, 'M-12 10h24v8h-24z'),
  fist: shape(PAPER, oval(0, 0, 16, 15)) + line('M2-5h12M2 4h12', 3),
};

export function limb(path: string): string {
  return line(path, 10);
}

export function shoe(colour: string, spot: Spot): string {
  return place(
    spot,
    shape(colour, 'M-13-12H7c22-4 31 8 29 20h-52z'),
    shape(PAPER, 'M-17 8h54v8h-54z'),
  );
}

export function standing(shoes: string): string {
  return limb('M186 312v40m48-58 4 58') + shoe(shoes, [184, 356, -1]) + shoe(shoes, [240, 356]);
}

export function body(peel: string = BANANA, shade: string = MANGO): string {
  return [
    shape(WOOD, 'm155 110-17-36 22-11 18 33z'),
    tint(peel, BODY),
    tint(shade, 'M246 122c24 26 38 62 34 100-8 70-80 116-168 98 110-4 184-90 134-198z'),
    line('M176 116q3 10 4 20', 6, '#fffbe0'),
    shape('none', BODY),
    shape(INK, 'm108 304 4 16-14-3-1-9z'),
  ].join('');
}

export function eye(x: number, y: number): string {
  return (
    shape(PAPER, oval(x, y, 16, 21)) +
    tint(INK, oval(x + 2, y + 3, 9, 12)) +
    tint(PAPER, oval(x + 5, y - 2, 3.5))
  );
}

export const EYES = eye(203, 176) + eye(238, 174);
export const CLOSED_EYES = line('M189 180q13 14 26 0m12-2q13 14 26 0', 7);
export const CHEEKS = tint('#ff8a5c', oval(183, 207, 9, 6) + oval(260, 203, 9, 6));
export const GRIN =
  shape('#7a1230', 'M195 212q27 7 54-3c0 46-50 50-54 3z') +
  tint(BERRY, 'M208 238q14-14 29-2-14 14-29 2z') +
  tint(PAPER, 'M199 216q23 5 46-3l-1 8q-21 8-44 2z');
export const SMIRK = line('M202 220q26 18 46-8m-4-4 9 6', 6);
export const SHADES =
  shape(INK, 'M168 162l104-6-2 12h-6c2 34-40 36-41 4h-6c1 32-42 34-43 2h-6z') +
  line('m186 182 10-11m38 8 10-11', 4, PAPER);

/** The character, small, with its feet at the origin. */
export function figure(spot: Spot, ...layers: string[]): string {
  return place(spot, `<g transform="translate(-210 -372)">${layers.join('')}</g>`);
}
