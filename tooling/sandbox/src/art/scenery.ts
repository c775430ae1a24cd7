import {
  BANANA,
  INK,
  LEAF,
  line,
  MANGO,
  oval,
  PAPER,
  place,
  rod,
  scatter,
  shape,
  tint,
  WOOD,
} from './canvas';

export function sunburst(ground: string, rays: string): string {
  return (
    tint(ground, 'M0 0h400v400H0z') +
    `<circle cx="200" cy="200" r="150" fill="none" stroke="${rays}" stroke-width="299" stroke-linecap="butt" stroke-dasharray="33.66"/>`
  );
}

export function sparkle(colour: string = PAPER): string {
  return tint(colour, 'M0-16Q2-2 16 0 2 2 0 16-2 2-16 0-2-2 0-16z');
}

export function frond(colour: string = LEAF): string {
  return (
    shape(
      colour,
      'M0 0C4-24 22-40 44-43l3 14 8-15c22 0 44 14 57 36C98-2 86 2 74 3l-6-11-4 12C40 8 18 6 0 0z',
    ) + line('M4-3Q50-30 98-11', 3)
  );
}

export const STAR = shape(BANANA, 'm0-18 6 11 12 2-9 9 2 13-11-6-11 6 2-13-9-9 12-2z');
export const CLOUD = tint(
  PAPER,
  'M-40 12a13 13 0 0 1 2-26 22 22 0 0 1 41-8 17 17 0 0 1 27 10 12 12 0 0 1 8 24z',
);
export const HEART_PATH = 'M0 20C-34-2-16-30 0-12 16-30 34-2 0 20z';
export const GEM =
  shape('#9ff0ff', 'm-11-12-9 11L0 20 20-1l-9-11z') + line('M-20-1h40M-7-1 0 20 7-1', 2.5);

const FRUIT_PATH = 'M-34-18C-22 4 14 8 36-12l5 5C30 30-34 34-42-13z';
export const FRUIT =
  tint(BANANA, FRUIT_PATH) +
  tint(MANGO, 'M-42-11C-26 22 22 18 41-7 30 30-34 34-42-11z') +
  shape('none', FRUIT_PATH) +
  shape(INK, 'm-41-14-2-10 6-1 3 8z');

export const COIN =
  shape(MANGO, oval(3, 2, 20)) +
  shape(BANANA, oval(0, 0, 20)) +
  tint('#b86a00', 'M2-13C18-4 10 16-11 10 2 6 6-2 2-13z');

export function palm(leaves: string = LEAF): string {
  return (
    rod(WOOD, 'M0 0Q-10-50 4-100', 11) +
    line('M-9-25h9m-10-25h9m-6-24h8', 3) +
    scatter(
      frond(leaves),
      [4, -102, 0.55, -50],
      [4, -102, -0.55, 45],
      [4, -102, 0.62, 12],
      [4, -102, -0.62, -14],
    ) +
    place([-4, -86, 0.36, 80], FRUIT) +
    place([14, -86, -0.36, -80], FRUIT)
  );
}
