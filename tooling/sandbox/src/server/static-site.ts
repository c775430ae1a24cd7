import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FALLBACK_PAGE, hostingPolicy, isImmutable } from '@bananas/site/hosting-policy';
import { Need } from '@bananas/site/needs';
import type { SiteConfig } from '@bananas/site/site-config';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import * as v from 'valibot';

const Rows = v.optional(v.array(v.object({ needs: v.optional(v.array(Need), []) })), []);
const List = v.pipe(v.string(), v.parseJson(), v.object({ remotes: Rows, candidates: Rows }));

/** The sandbox stands for an owner who allows what remotes declare, and nothing else. */
function declaredNeeds(list: string | undefined): string[] {
  const { success, output } = v.safeParse(List, list);
  return success ? [...output.remotes, ...output.candidates].flatMap(({ needs }) => needs) : [];
}

/**
 * Serves a site folder as a production host would. Nothing is kept in memory, so that a release
 * shows at once, and the folder holds no port, so that several sandboxes can share it.
 */
export function createStaticSite(siteDir: string, config: SiteConfig): Hono {
  const read = (file: string): Promise<string | undefined> =>
    readFile(join(siteDir, file), 'utf8').catch(() => undefined);
  const app = new Hono();

  app.use(compress(), async (c, next) => {
    await next();
    const allow = [...(config.allow ?? []), ...declaredNeeds(await read('remotes.json'))];
    const policy = hostingPolicy({ ...config, allow });
    const forRelease = c.res.ok ? policy.immutable : policy.missing;
    const caching = isImmutable(c.req.path) ? forRelease : policy.mutable;
    for (const [name, value] of Object.entries({ ...policy.always, ...caching })) {
      c.res.headers.set(name, value);
    }
  });

  app.get('/config.json', (c) => c.json(config));
  app.get('/remotes.json', async (c) => {
    const list = await read('remotes.json');
    if (list === undefined) return c.notFound();
    // Replaced as text, so that a list that is not JSON reaches the page as it is.
    const moved = list.replace(/("entry":\s*")\//g, `$1${config.remotesUrl ?? ''}/`);
    return c.body(moved, 200, { 'Content-Type': 'application/json' });
  });
  app.get('*', serveStatic({ root: siteDir, precompressed: true }), async (c) => {
    if (isImmutable(c.req.path)) return c.notFound();
    const page = await read(FALLBACK_PAGE);
    return page === undefined ? c.text(`${siteDir} holds no shell yet.`, 503) : c.html(page);
  });
  return app;
}
