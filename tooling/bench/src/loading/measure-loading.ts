import { copyFile, cp, rename, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { readSite } from '@bananas/cli/site/read-site';
import { FALLBACK_PAGE, HOME_PAGE } from '@bananas/site/hosting-policy';
import { ROUTES } from '@bananas/e2e/first-screen';
import { weighFirstScreens } from '@bananas/e2e/first-screen-bytes';
import { measureBytes } from '@bananas/e2e/measure-bytes';
import { createReturningCollector } from '@bananas/e2e/returning-collector';
import type { BrowserContext, BrowserContextOptions } from '@playwright/test';
import { interleave } from '../interleave';
import { ratio, withUnit, type Measure } from '../measure';
import { withSite, type BenchSite } from '../with-site';
import { buildBaseline } from './build-baseline';
import { withPhone } from './phone';
import { timeFirstScreen, timeWholePage } from './time-page';
import { timeTabs } from './time-tabs';

/** `unrendered` is the federated site without its pre-rendered hero. */
type Variant = 'federated' | 'baseline' | 'unrendered';
const BOTH: Variant[] = ['federated', 'baseline'];

/** Visits each variant in turn on a new phone, and gives a way to read the medians. */
type Compare = <Figure extends string>(
  variants: readonly Variant[],
  visit: (phone: BrowserContext, variant: Variant) => Promise<Record<Figure, number>>,
) => Promise<(variant: Variant, figure: Figure) => number>;

const dirOf = ({ siteDir }: BenchSite, variant: Variant): string => `${siteDir}-${variant}`;

/** Puts the variants beside the site folder, which becomes a link to one of them at a time. */
async function setSiteAside(site: BenchSite): Promise<void> {
  const { siteDir } = site;
  await cp(siteDir, dirOf(site, 'unrendered'), { recursive: true });
  await copyFile(join(siteDir, FALLBACK_PAGE), join(dirOf(site, 'unrendered'), HOME_PAGE));
  await rename(siteDir, dirOf(site, 'federated'));
}

/** With `stored`, the phones are a collector's, and the one app preloads what a collector sees first. */
async function prepareCompare(
  site: BenchSite,
  stored: BrowserContextOptions['storageState'],
  rounds?: number,
): Promise<Compare> {
  const { remotes } = await readSite(dirOf(site, 'federated'));
  await rm(dirOf(site, 'baseline'), { recursive: true, force: true });
  await buildBaseline(remotes, dirOf(site, 'baseline'), stored ? 'today' : 'hero.actions');
  return (variants, visit) =>
    interleave(
      variants,
      async (variant) => {
        await rm(site.siteDir, { force: true });
        await symlink(dirOf(site, variant), site.siteDir, 'junction');
        return withPhone(site.browser, stored, (phone) => visit(phone, variant));
      },
      rounds,
    );
}

/** Only a visitor sees the hero. */
async function measureRoutes(compare: Compare, url: string, seesHero: boolean): Promise<Measure[]> {
  const first: Measure[] = [];
  const second: Measure[] = [];
  const others: Measure[] = [];
  const shifts: number[] = [];
  for (const route of ROUTES) {
    const hasHero = seesHero && route === '/';
    const variants: Variant[] = hasHero ? [...BOTH, 'unrendered'] : BOTH;
    const time = await compare(variants, async (phone, variant) => {
      const cold = await timeFirstScreen(phone, url + route);
      const warm = variant === 'federated' ? await timeFirstScreen(phone, url + route) : undefined;
      return { ...cold, again: warm?.usable ?? NaN };
    });

    const usable = ratio(time('federated', 'usable'), time('baseline', 'usable'), 'ms');
    const again = ratio(time('federated', 'again'), time('federated', 'usable'), 'ms');
    first.push({ name: `Time until ${route} is usable, x one app`, ...usable, target: 1.15 });
    second.push({
      name: `A second visit to ${route} until usable, x the first`,
      ...again,
      target: 0.4,
    });
    shifts.push(time('federated', 'shift'));
    if (!hasHero) continue;
    const paint = ratio(time('federated', 'paint'), time('unrendered', 'paint'), 'ms');
    others.push({
      name: 'First contentful paint of /, x without pre-rendering',
      ...paint,
      target: 0.35,
    });
  }
  const detail = ROUTES.map((route, at) => `${route} ${withUnit(shifts[at] ?? 0, '')}`).join(', ');
  const shift = { name: 'Layout shift while remotes arrive', value: Math.max(...shifts), detail };
  return [...first, ...second, ...others, { ...shift, target: 0.02 }];
}

async function measureScrolling(compare: Compare, url: string): Promise<Measure[]> {
  const time = await compare(BOTH, (phone) => timeWholePage(phone, url));
  const whole = ratio(time('federated', 'whole'), time('baseline', 'whole'), 'ms');
  return [
    {
      name: 'Time until all of / has rendered, scrolled through, x one app',
      ...whole,
      target: 1.2,
    },
    { name: 'Layout shift while / is scrolled through', value: time('federated', 'shift') },
  ];
}

async function measureTabs(compare: Compare, url: string): Promise<Measure[]> {
  const time = await compare(BOTH, (phone) => timeTabs(phone, url));
  const laps = { first: 'for the first time', again: 'again' };
  return (['first', 'again'] as const).map((lap) => ({
    name: `Moving to a tab ${laps[lap]} until painted, CPU slowed 4 times, x one app`,
    ...ratio(time('federated', lap), time('baseline', lap), 'ms'),
    target: 1.1,
  }));
}

export function measureLoading(rounds?: number): Promise<Measure[]> {
  return withSite({}, async (site) => {
    const { browser, sandbox, siteDir } = site;
    const { url } = sandbox;
    const collector = await createReturningCollector(url);
    const measures: Measure[] = [
      ...(await weighFirstScreens(browser, url, collector)),
      ...(await measureBytes(browser, url, siteDir)),
    ];
    await setSiteAside(site);
    for (const [who, stored] of Object.entries({ Visitor: undefined, Collector: collector })) {
      const compare = await prepareCompare(site, stored, rounds);
      const times = [
        ...(await measureRoutes(compare, url, !stored)),
        ...(await measureScrolling(compare, url)),
        ...(await measureTabs(compare, url)),
      ];
      measures.push(...times.map((each) => ({ ...each, name: `${who}: ${each.name}` })));
    }
    return measures;
  });
}
