import type { Browser, BrowserContextOptions, Response } from '@playwright/test';
import { checkLoaded, loadFirstScreen, type ROUTES } from './first-screen';

type Stored = BrowserContextOptions['storageState'];

/** In kB as sent: for a visitor, and for a collector whose wallet is connected. */
const BUDGETS: Record<(typeof ROUTES)[number], [visitor: number, collector: number]> = {
  '/': [200, 215],
  '/stake': [180, 210],
  '/breed': [180, 205],
  '/roulette': [170, 170],
  '/account': [165, 245],
  '/stake-banana-land': [180, 215],
  '/scanner': [170, 170],
};
/** The page counts too, because the shell's styles and boot script are inside it. */
const COUNTED = ['document', 'script', 'stylesheet'];

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** All that a phone fetches until the network is quiet, if nobody scrolls. */
async function weigh(browser: Browser, url: string, storageState: Stored): Promise<number> {
  const page = await browser.newPage({ ...PHONE, storageState });
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await loadFirstScreen(page, url);
  await checkLoaded(page);

  let bytes = 0;
  for (const request of responses.map((response) => response.request())) {
    if (COUNTED.includes(request.resourceType())) bytes += (await request.sizes()).responseBodySize;
  }
  await page.close();
  return bytes / 1000;
}

export async function weighFirstScreens(browser: Browser, url: string, collector: Stored) {
  const measures = [];
  for (const [route, [forVisitor, forCollector]] of Object.entries(BUDGETS)) {
    const name = `Page, script and style of the first screen of ${route}, kB`;
    measures.push(
      {
        name: `Visitor: ${name}`,
        value: await weigh(browser, url + route, undefined),
        target: forVisitor,
      },
      {
        name: `Collector: ${name}`,
        value: await weigh(browser, url + route, collector),
        target: forCollector,
      },
    );
  }
  return measures;
}
