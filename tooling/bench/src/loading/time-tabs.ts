import { setTimeout as sleep } from 'node:timers/promises';
import { checkLoaded, loadFirstScreen } from '@bananas/e2e/first-screen';
import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import { newSlowTab } from './phone';

const TABS = ['/stake', '/breed', '/account', '/'];
const CPU_SLOWDOWN = 4;
/** How long a finger rests on the glass, and how long its owner then looks at the page. */
const TAP_MS = 100;
const LOOK_MS = 300;

/** Milliseconds for a move, as a mean over the tabs: to each for the first time, and to each again. */
export type TabTimes = Record<'first' | 'again', number>;

/** From the finger's lift until the frame that shows the new page whole. */
async function move(page: Page, devtools: CDPSession, path: string): Promise<number> {
  const { x, y } = await page.evaluate<{ x: number; y: number }>(`{
    const last = document.querySelector('main h1');
    window.moved = new Promise((resolve) => addEventListener('pointerup', ({ timeStamp }) => {
      resolve(drawnWhen(() => !last.isConnected).then((painted) => painted - timeStamp));
    }, { once: true, capture: true }));
    const tab = [...document.querySelectorAll('nav a[href="${path}"]')].at(-1).getBoundingClientRect();
    ({ x: tab.x + tab.width / 2, y: tab.y + tab.height / 2 });
  }`);
  const touch = devtools.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x, y }],
  });
  await sleep(TAP_MS);
  await Promise.all([
    touch,
    devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
  const time = await page.evaluate<number>('moved');
  await sleep(LOOK_MS);
  await checkLoaded(page);
  return time;
}

/** Opens the home page, and goes along the phone's tab bar twice with a slowed CPU. */
export async function timeTabs(phone: BrowserContext, url: string): Promise<TabTimes> {
  const page = await newSlowTab(phone);
  await loadFirstScreen(page, url);
  await page.keyboard.press('Escape');
  await sleep(LOOK_MS);
  const devtools = await phone.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  async function lap(): Promise<number> {
    let total = 0;
    for (const path of TABS) total += await move(page, devtools, path);
    return total / TABS.length;
  }
  return { first: await lap(), again: await lap() };
}
