import type { Backend } from '@bananas/backend/backend';
import type { Database } from '@bananas/backend/database/database';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { art } from '../art/art';
import { createPages } from '../pages/pages';
import { createSupabase } from '../supabase/supabase';
import type { World } from '../world/world';
import { createControls } from './controls';

const WORLD_PATHS = [
  '/v1/chain/*',
  '/v1/trace_api/*',
  '/v2/*',
  '/atomicassets/*',
  '/health',
  '/mirror/*',
  '/mirror2/*',
];
const SUPABASE_PATHS = ['/auth/v1/*', '/storage/v1/*'];

/** All that the backend calls. It reaches them inside this process, and the browser by the port. */
export async function createOutsideServices(world: World, db: Database): Promise<Hono> {
  return new Hono()
    .on('ALL', WORLD_PATHS, (c) => world.fetch(c.req.raw))
    .route('/', await createSupabase(db));
}

interface Parts {
  world: World;
  backend: Pick<Backend, 'handle'>;
  services: Hono;
  wallets: Hono;
  staticSite: Hono;
}

/** Everything on the site's origin. */
export function createRoutes({ world, backend, services, wallets, staticSite }: Parts): Hono {
  const site = new Hono();
  return site
    .on('ALL', [...WORLD_PATHS, ...SUPABASE_PATHS], cors(), compress(), (c) =>
      services.fetch(c.req.raw),
    )
    .all('/functions/v1/*', compress(), (c) => backend.handle(c.req.raw))
    .route('/', wallets)
    .use('/ipfs/*', async (c, next) =>
      world.faults.isOn('ipfs_retired') ? c.text('429 Too Many Requests', 429) : next(),
    )
    .route('/', art)
    .route('/sandbox', createControls(world))
    .route('/sandbox', createPages(site))
    .route('/', staticSite);
}
