import { type Database, queryOne } from '@bananas/backend/database/database';
import { countCalls, type CallCounter } from '@bananas/e2e/count-calls';
import { ROUTES } from '@bananas/e2e/first-screen';
import {
  claimAll,
  measureTab,
  MOST_CALLS_A_MINUTE,
  signInCollector,
} from '@bananas/e2e/measure-tab';
import { paceClicks } from '@bananas/e2e/pace-clicks';
import { loadEverySection } from '@bananas/e2e/sections';
import type { Page } from '@playwright/test';
import { withPostgres } from '../backend/with-postgres';
import { type Measure, withUnit } from '../measure';
import { withSite } from '../with-site';
import { measureActions, measureIdleGame } from './cost-cases';
import { fillYear } from './fill-year';
import { onNewDatabase } from './measure-launch';
import { YEAR } from './year-old-game';

const VISIT_MINUTES = 5;

function tally(calls: readonly string[]): string {
  const counts = [...new Set(calls)].map(
    (name) => `${calls.filter((call) => call === name).length} ${name}`,
  );
  return counts.join(', ');
}

/** A returning collector opens the whole home page, claims, stays a while and leaves. */
async function measureVisit(page: Page, counter: CallCounter, url: string): Promise<Measure> {
  await page.goto(url, { waitUntil: 'networkidle' });
  await claimAll(page);
  await counter.pass(VISIT_MINUTES);
  await page.evaluate(`dispatchEvent(new Event('pagehide'))`);
  const calls = await counter.take();
  const name = `A visit of ${VISIT_MINUTES} minutes with a claim: function calls`;
  return { name, value: calls.length, detail: tally(calls) };
}

function measureTabs(): Promise<Measure[]> {
  return withSite({}, async ({ browser, sandbox }) => {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    await loadEverySection(context);
    await paceClicks(context);
    const page = await context.newPage();
    const counter = await countCalls(page);
    await signInCollector(page, sandbox);
    const visit = await measureVisit(page, counter, sandbox.url);
    const tabs = [];
    for (const route of ROUTES) {
      tabs.push({ route, ...(await measureTab(page, counter, sandbox.url + route)) });
    }
    return [
      {
        name: 'An open, signed-in tab: function calls a minute',
        target: MOST_CALLS_A_MINUTE,
        value: Math.max(...tabs.map(({ aMinute }) => aMinute)),
        detail: tabs.map(({ route, aMinute }) => `${aMinute.toFixed(1)} on ${route}`).join(', '),
      },
      {
        name: 'A hidden tab: function calls',
        target: 0,
        value: tabs.flatMap(({ hidden }) => hidden).length,
      },
      visit,
    ];
  });
}

async function measureSize(db: Database): Promise<Measure[]> {
  await fillYear(db, Date.now(), YEAR);
  const { bytes } = await queryOne<{ bytes: number }>(
    db,
    'select pg_database_size(current_database()) as bytes',
  );
  const detail = `${withUnit(YEAR.withdrawals, 'withdrawals')}, ${withUnit(YEAR.breeds, 'breeds')}`;
  return [{ name: 'The database after a year, MB', value: bytes / 1e6, detail }];
}

/** What Supabase bills. Function calls are counted in virtual time. */
export async function measureCost(): Promise<Measure[]> {
  const game = await withPostgres(async (serverUrl) => [
    ...(await onNewDatabase(serverUrl, measureIdleGame)),
    ...(await onNewDatabase(serverUrl, measureActions)),
    ...(await onNewDatabase(serverUrl, measureSize)),
  ]);
  return [...game, ...(await measureTabs())];
}
