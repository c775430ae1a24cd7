import * as v from 'valibot';

/** An element of the page, and how far below the screen's top it began. */
const Place = v.object({ id: v.string(), top: v.number() });
export type Place = v.InferOutput<typeof Place>;

/**
 * Notes in the history's entry where the reader is, for Back. A height in pixels would not do: the
 * sections above may be placeholders on the way back.
 */
export function notePlace(): void {
  const parts = [...document.querySelectorAll('#main, #main > [id]')];
  const part = parts.findLast((each) => each.getBoundingClientRect().top < innerHeight / 2);
  const place = part && { id: part.id, top: part.getBoundingClientRect().top };
  if (scrollY > 0) history.replaceState({ ...history.state, place }, '');
}

/** Gives it once, since the reader moves on from there. */
export function takePlace(): Place | undefined {
  const { place, ...rest } = history.state ?? {};
  if (!v.is(Place, place)) return undefined;
  history.replaceState(rest, '');
  return place;
}
