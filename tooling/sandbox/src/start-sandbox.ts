import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadServerCode } from './server/load-server-code';
import { createBackend, type Backend } from '@bananas/backend/backend';
import { isWorkerDue } from '@bananas/backend/worker/schedule';
import type { BackendOptions } from '@bananas/backend/deps/deps';
import type { Database } from '@bananas/backend/database/database';
import type { SiteConfig } from '@bananas/site/site-config';
import { seedDemoAccounts } from './server/seed-demo-accounts';
import { createBackendFetch } from './server/backend-fetch';
import { backendSettings } from './server/backend-settings';
import { listenOnPair } from './server/listen';
import { lockFolder } from './server/lock-folder';
import { openDatabase } from './server/open-database';
import { readEnvironment, type Environment } from './server/read-environment';
import { repeatWorker } from './server/repeat-worker';
import { createOutsideServices, createRoutes } from './server/routes';
import { sandboxConfig } from './server/sandbox-config';
import { writeSecretsFile } from './server/secrets-file';
import { openStateFolder } from './server/state-folder';
import { createStaticSite } from './server/static-site';
import { createWallets } from './wallets/wallets';
import { createWorld, type World } from './world/world';
import { waitForBlock } from './world/wait-for-block';

export interface SandboxOptions {
  /** The site's port; remotes are served from the next one. 0 finds a free pair. */
  port?: number;
  /** Holds the database and the chain from one start to the next. */
  stateDir: string;
  /** The site folder to serve: by default `site` in the state folder. */
  siteDir?: string;
  /** Fills the site folder. It is called once the state folder and the ports are this sandbox's. */
  prepareSite?: (siteDir: string) => Promise<void>;
  /** A Postgres server to use in place of the embedded one. */
  databaseUrl?: string;
  /** `SANDBOX_PROFILE` and the sandbox's other variables. The process's by default. */
  environment?: Environment;
  /** Backend settings that replace the sandbox's own. */
  backendEnv?: Readonly<Record<string, string>>;
  /** Whether a first start makes the demo accounts. It does by default. */
  seed?: boolean;
}

export interface Sandbox {
  url: string;
  remotesUrl: string;
  config: SiteConfig;
  /** The settings that the backend runs with. */
  backendEnv: Readonly<Record<string, string>>;
  world: World;
  db: Database;
  /** Later calls and worker rounds go to the backend that this makes. */
  replaceBackend(create: (options: BackendOptions) => Backend): void;
  close(): Promise<void>;
}

type CleanUp = () => unknown;

/** Resolves when the site is usable. If a part fails to start, those before it are closed. */
export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const cleanUps: CleanUp[] = [];
  let closing: Promise<void> | undefined;
  async function closeInReverse(): Promise<void> {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  }
  const close = (): Promise<void> => (closing ??= closeInReverse());

  try {
    return { ...(await startParts(options, (cleanUp) => cleanUps.push(cleanUp))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function startParts(
  options: SandboxOptions,
  onClose: (cleanUp: CleanUp) => void,
): Promise<Omit<Sandbox, 'close'>> {
  const { port = 4000, stateDir, siteDir = join(stateDir, 'site'), seed = true } = options;
  const { profile, tuned, outside } = readEnvironment(options.environment ?? process.env);
  await mkdir(stateDir, { recursive: true });
  onClose(await lockFolder(stateDir));
  const state = await openStateFolder(stateDir);
  const { site, remotes } = await listenOnPair(port);
  const closePorts: CleanUp = () => Promise.all([site.close(), remotes.close()]);
  onClose(closePorts);
  const { url } = site;

  await mkdir(siteDir, { recursive: true });
  await options.prepareSite?.(siteDir);

  const db = await openDatabase(state, options.databaseUrl);
  onClose(() => db.close());
  const world = createWorld({ url, stateDir: join(stateDir, 'chain'), profile });

  const services = await createOutsideServices(world, db);
  const ownEnv = {
    ...backendSettings(world, url, state.secret),
    HEALTH_CHECK_SECONDS: String(3 * profile.workerPeriodSeconds),
    ...tuned,
    ...options.backendEnv,
  };
  const backendEnv = { ...ownEnv, ...outside };
  const backendParts = { db, clock: world.clock, fetch: createBackendFetch(world, url, services) };
  // An outside host may pass its calls on to this sandbox, which is not serving yet.
  if (state.isNew && seed) await seedDemoAccounts(world, url, { ...backendParts, env: ownEnv });
  await state.markReady();
  // Until their block is produced, the history knows nothing of the first transactions.
  await waitForBlock(world);

  const backendOptions = { ...backendParts, env: backendEnv };
  let backend = createBackend(await loadServerCode(), backendOptions);
  const replaceBackend: Sandbox['replaceBackend'] = (create) => {
    backend = create(backendOptions);
  };
  const worker = repeatWorker(
    () => backend.runWorker(),
    profile.workerPeriodSeconds,
    async () => !profile.workerRests || isWorkerDue(backendParts),
  );
  onClose(async () => (await worker)());
  // Claims are refused until the worker's first round has ended.
  const handle = (request: Request): Promise<Response> =>
    worker.then(() => backend.handle(request));

  const wallets = createWallets({ world, url });
  const config = sandboxConfig({ world, url, remotesUrl: remotes.url, wallets: wallets.urls });
  const staticSite = createStaticSite(siteDir, config);
  site.serve(
    createRoutes({ world, backend: { handle }, services, wallets: wallets.app, staticSite }),
  );
  site.server.on('upgrade', wallets.upgrade);
  remotes.serve(staticSite);
  // Visitors are turned away before anything that serves them is closed.
  onClose(closePorts);
  onClose(() => wallets.close());
  await worker;
  onClose(await writeSecretsFile(stateDir, { ...backendEnv, DATABASE_URL: db.url }));

  return { url, remotesUrl: remotes.url, config, backendEnv, world, db, replaceBackend };
}
