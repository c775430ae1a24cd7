import { gzipSync } from 'node:zlib';
import { loadFirstScreen } from '@bananas/e2e/first-screen';
import type { Browser, Response } from '@playwright/test';
import { ratio, type Measure } from '../measure';
import { EARLIER_COMMIT, withEarlierCommit } from './earlier-commit';
import { checkLoaded, withPhone } from './phone';

const TARGETS = { '/': 0.75, '/scanner': 1, '/stake-banana-land': 1 };
/** The page counts too, because the shell's styles and boot script are inside it. */
const COUNTED = ['document', 'script', 'stylesheet'];

type Kilobytes = Record<'sent' | 'gzip', number>;

/** All that a phone fetches until the network is quiet, if nobody scrolls. */
function weigh(browser: Browser, url: string): Promise<Kilobytes> {
  return withPhone(browser, async (phone) => {
    const page = await phone.newPage();
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await loadFirstScreen(page, url);
    await checkLoaded(page);

    const total = { sent: 0, gzip: 0 };
    for (const response of responses) {
      if (!COUNTED.includes(response.request().resourceType())) continue;
      total.sent += (await response.request().sizes()).responseBodySize / 1000;
      total.gzip += gzipSync(await response.body()).length / 1000;
    }
    return total;
  });
}

/** As each site's server sends them, and with gzip on both sides, which leaves Brotli's part out. */
export function measureFirstScreenBytes(browser: Browser, url: string): Promise<Measure[]> {
  return withEarlierCommit(async (earlierUrl) => {
    const measures: Measure[] = [];
    for (const [route, target] of Object.entries(TARGETS)) {
      const now = await weigh(browser, url + route);
      const then = await weigh(browser, earlierUrl + route);
      const name = `Script and style bytes for the first screen of ${route}, x ${EARLIER_COMMIT}`;
      measures.push(
        { name, ...ratio(now.sent, then.sent, 'kB'), target },
        { name: `${name}, both in gzip`, ...ratio(now.gzip, then.gzip, 'kB'), target },
      );
    }
    return measures;
  });
}
