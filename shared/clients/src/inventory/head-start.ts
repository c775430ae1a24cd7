export const LONG_LIST = 500;
const HEAD_START_MS = 200;

/** Lets a list's first cards be drawn before the rest of it takes the line and the main thread. */
export async function giveHeadStart(stillToLoad: number): Promise<void> {
  if (stillToLoad > LONG_LIST) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
}
