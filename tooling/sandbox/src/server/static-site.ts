import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FALLBACK_PAGE, HOME_PAGE, hostingPolicy, isImmutable } from '@bananas/site/hosting-policy';
import { Need } from '@bananas/site/needs';
import { ANY_PART, possiblePages } from '@bananas/site/route-pages';
import { SiteConfig } from '@bananas/site/site-config';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import * as v from 'valibot';

const Rows = v.optional(v.array(v.object({ needs: v.optional(v.array(Need), []) })), []);
const List = v.pipe(v.string(), v.parseJson(), v.object({ remotes: Rows, candidates: Rows }));

/** The sandbox stands for an owner who allows what remotes declare, and nothing else. */
function declaredNeeds(list: string | undefined): string[] {
  const { success, output } = v.safeParse(List, list);
  return success ? [...output.remotes, ...output.candidates].flatMap(({ needs }) => needs) : [];
}

const Configured = v.pipe(v.string(), v.parseJson(), v.pick(SiteConfig, ['brand']));

/** The pages to look for, in order. */
function pagesAt(path: string): string[] {
  const parts = path.replace(/\/$/, '').split('/').slice(1);
  const plain = parts.map((part) => (/^[a-z0-9-]+$/.test(part) ? part : ANY_PART));
  return [...(path === '/' ? [HOME_PAGE] : possiblePages(plain)), FALLBACK_PAGE];
}

/**
 * Serves a site folder as a production host would. Nothing is kept in memory, so that a release
 * shows at once, and the folder holds no port, so that several sandboxes can share it.
 */
export function createStaticSite(siteDir: string, config: SiteConfig): Hono {
  const read = (file: string): Promise<string | undefined> =>
    readFile(join(siteDir, file), 'utf8').catch(() => undefined);
  const app = new Hono();

  /** Of a config that `configure` put in the folder, only the brand is taken. */
  async function currentConfig(): Promise<SiteConfig> {
    const { success, output } = v.safeParse(Configured, await read('config.json'));
    return success ? { ...config, ...output } : config;
  }

  async function sendPage(c: Context): Promise<Response> {
    for (const file of pagesAt(c.req.path)) {
      const page = await read(file);
      if (page === undefined) continue;
      const picture = /(?<=<meta \w+="(?:og|twitter):image" content=")(?=\/)/g;
      return c.html(page.replace(picture, () => config.siteUrl ?? ''));
    }
    return c.text(`${siteDir} holds no shell yet.`, 503);
  }

  app.use(compress(), async (c, next) => {
    await next();
    const allow = [...(config.allow ?? []), ...declaredNeeds(await read('remotes.json'))];
    const policy = hostingPolicy({ ...(await currentConfig()), allow });
    const forRelease = c.res.ok ? policy.immutable : policy.missing;
    const caching = isImmutable(c.req.path) ? forRelease : policy.mutable;
    for (const [name, value] of Object.entries({ ...policy.always, ...caching })) {
      c.res.headers.set(name, value);
    }
  });

  app.get('/config.json', async (c) => c.json(await currentConfig()));
  app.get('/remotes.json', async (c) => {
    const list = await read('remotes.json');
    if (list === undefined) return c.notFound();
    // Replaced as text, so that a list that is not JSON reaches the page as it is.
    const moved = list.replace(/("entry":\s*")\//g, `$1${config.remotesUrl ?? ''}/`);
    return c.body(moved, 200, { 'Content-Type': 'application/json' });
  });
  app.get('/', sendPage);
  app.get('*', serveStatic({ root: siteDir, precompressed: true }), (c) =>
    isImmutable(c.req.path) ? c.notFound() : sendPage(c),
  );
  return app;
}
