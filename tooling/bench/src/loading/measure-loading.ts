import { copyFile, cp, rename, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { readSite } from '@bananas/cli/site/read-site';
import { FALLBACK_PAGE, HOME_PAGE } from '@bananas/domain/hosting-policy';
import { measureBytes } from '@bananas/e2e/measure-bytes';
import { interleave } from '../interleave';
import { ratio, withUnit, type Measure } from '../measure';
import { withSite, type BenchSite } from '../with-site';
import { buildBaseline } from './build-baseline';
import { timePage } from './time-page';

const ROUTES = ['/', '/stake-banana-land', '/scanner'];
const ROUNDS = 7;

/** `unrendered` is the federated site without its pre-rendered hero. */
type Variant = 'federated' | 'baseline' | 'unrendered';

/** Puts each variant beside the site folder, which becomes a link to one of them at a time. */
async function prepareVariants(siteDir: string): Promise<(variant: Variant) => Promise<void>> {
  const dir = (variant: Variant): string => `${siteDir}-${variant}`;
  await buildBaseline((await readSite(siteDir)).remotes, dir('baseline'));
  await cp(siteDir, dir('unrendered'), { recursive: true });
  await copyFile(join(siteDir, FALLBACK_PAGE), join(dir('unrendered'), HOME_PAGE));
  await rename(siteDir, dir('federated'));
  return async (variant) => {
    await rm(siteDir, { force: true });
    await symlink(dir(variant), siteDir, 'junction');
  };
}

async function measureTimes({ sandbox, siteDir, browser }: BenchSite): Promise<Measure[]> {
  const serve = await prepareVariants(siteDir);
  const measures: Measure[] = [];
  const shifts: number[] = [];
  for (const route of ROUTES) {
    const variants: Variant[] = ['federated', 'baseline'];
    if (route === '/') variants.push('unrendered');
    const load = async (variant: Variant): ReturnType<typeof timePage> => {
      await serve(variant);
      return timePage(browser, sandbox.url + route);
    };
    const time = await interleave(variants, load, ROUNDS);

    const usable = ratio(time('federated', 'usable'), time('baseline', 'usable'), 'ms');
    measures.push({ name: `Time until ${route} is usable, x one app`, ...usable, target: 1.15 });
    shifts.push(time('federated', 'shift'));
    if (route !== '/') continue;
    const whole = ratio(time('federated', 'whole'), time('baseline', 'whole'), 'ms');
    const paint = ratio(time('federated', 'paint'), time('unrendered', 'paint'), 'ms');
    measures.push(
      { name: 'Time until all of / has rendered, x one app', ...whole },
      { name: 'First contentful paint of /, x without pre-rendering', ...paint, target: 0.35 },
    );
  }
  const detail = ROUTES.map((route, at) => `${route} ${withUnit(shifts[at] ?? 0, '')}`).join(', ');
  const shift = { name: 'Layout shift while remotes arrive', value: Math.max(...shifts), detail };
  return [...measures, { ...shift, target: 0.02 }];
}

export function measureLoading(): Promise<Measure[]> {
  return withSite({}, async (site) => {
    const bytes = await measureBytes(site.browser, site.sandbox.url, site.siteDir);
    return [...(await measureTimes(site)), ...bytes];
  });
}
