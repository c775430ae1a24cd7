export const INK = '#2b1708';
export const PAPER = '#fffdf6';
export const BANANA = '#ffd52e';
export const MANGO = '#ffa41c';
export const LEAF = '#3fbf6e';
export const BERRY = '#ff5c85';
export const RED = '#e0344b';
export const WOOD = '#a8682c';

/** A square of 400 units in which every shape has the cocoa outline unless it says otherwise. */
export function canvas(...layers: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400" width="400" height="400" stroke="${INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">${layers.join('')}</svg>`;
}

export function shape(fill: string, path: string): string {
  return `<path fill="${fill}" d="${path}"/>`;
}

/** A shape without the outline: shade, shine or distance. */
export function tint(fill: string, path: string): string {
  return `<path fill="${fill}" stroke="none" d="${path}"/>`;
}

export function line(path: string, width = 5, colour: string = INK): string {
  return `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;
}

/** A coloured line inside an outline. */
export function rod(colour: string, path: string, width = 8): string {
  return line(path, width + 9) + line(path, width, colour);
}

/** The path of an ellipse, or of a circle. */
export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** Where a drawing's origin goes, its scale, and its turn in degrees. A negative scale mirrors it. */
export type Spot = [x: number, y: number, scale?: number, turn?: number];

export function place([x, y, scale = 1, turn = 0]: Spot, ...layers: string[]): string {
  const size = Math.abs(scale);
  // Small things keep most of their outline, as if drawn with the same pen.
  const pen = (5 / Math.sqrt(size)).toFixed(1);
  return `<g transform="translate(${x} ${y})rotate(${turn})scale(${scale} ${size})" stroke-width="${pen}">${layers.join('')}</g>`;
}

export function scatter(drawing: string, ...spots: Spot[]): string {
  return spots.map((spot) => place(spot, drawing)).join('');
}
