import type { Page } from '@playwright/test';

const MINUTE_MS = 60_000;
/** An answer comes only between steps, so a poll is late by one step at most. */
const STEP_MS = 2000;

/** Runs in the page. A request is open until its caller has had a turn to ask the next. */
const WATCH_CALLS = `{
  const watched = (window.watched = { calls: [], open: new Set() });
  const note = (url) => watched.calls.push(...(/functions\\/v1\\/([\\w-]+)/.exec(url)?.slice(1) ?? []));
  const [send, beacon] = [fetch, navigator.sendBeacon.bind(navigator)];
  window.fetch = (input, init) => {
    note(input.url ?? input);
    const reply = send(input, init);
    if (/\\/(functions|v1|v2)\\//.test(input.url ?? input)) {
      const read = reply.then((response) => response.clone().text()).catch(() => {});
      watched.open.add(read);
      read.then(() => watched.open.delete(read));
    }
    return reply;
  };
  navigator.sendBeacon = (url, data) => (note(url), beacon(url, data));
}`;

export interface CallCounter {
  /** The functions that were called since the last time this was asked, or the page was loaded. */
  take(): Promise<string[]>;
  /** Moves the page's clock, and waits for the answer to each call on the way. */
  pass(minutes: number): Promise<void>;
  setHidden(hidden: boolean): Promise<void>;
}

/** Counts a tab's calls of the backend's functions in virtual time. Ask for it before the page loads. */
export async function countCalls(page: Page): Promise<CallCounter> {
  await page.clock.install();
  await page.addInitScript(WATCH_CALLS);
  const settle = (): Promise<number> =>
    page.evaluate(`(async () => {
      while (watched.open.size > 0) await Promise.all(watched.open);
      return Date.now();
    })()`);

  return {
    async take() {
      await settle();
      return page.evaluate('watched.calls.splice(0)');
    },
    async pass(minutes) {
      const end = (await settle()) + minutes * MINUTE_MS;
      while ((await settle()) < end) await page.clock.fastForward(STEP_MS);
    },
    async setHidden(hidden) {
      await page.evaluate(`
        Object.defineProperties(document, {
          hidden: { value: ${hidden}, configurable: true },
          visibilityState: { value: '${hidden ? 'hidden' : 'visible'}', configurable: true },
        });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`);
    },
  };
}
