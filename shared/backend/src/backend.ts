import { type BackendOptions, createDeps, type Deps, PLATFORM } from './deps/deps';
import { readSettings } from './deps/settings';
import { featureWorker } from './features/feature-worker';
import { registerFeature } from './features/register-feature';
import type { StepErrors } from './features/run-steps';
import { hasStepsOrChecks, type ServerCode, settingsIn, workerOf } from './features/server-code';
import { serve, type ServedFunction } from './http/serve';
import { runRound } from './worker/round';

export interface Backend {
  deps: Deps;
  handle(request: Request): Promise<Response>;
  /**
   * What one call by the schedule leads to: a round, and more while a budget leaves work undone.
   * Gives each step's error in the last round.
   */
  runWorker(): Promise<StepErrors>;
}

function listFunctions(code: ServerCode, options: BackendOptions): Map<string, ServedFunction> {
  const functions = new Map<string, ServedFunction>();
  for (const [feature, own] of Object.entries(code)) {
    let isRegistered = feature === PLATFORM;
    async function prepare(): Promise<void> {
      if (!isRegistered) await registerFeature(options.db, feature, own);
      isRegistered = true;
    }
    const worker = hasStepsOrChecks(own) && { [workerOf(feature)]: featureWorker(feature, own) };
    for (const [name, served] of Object.entries({ ...own.functions, ...worker })) {
      functions.set(name, { feature, handlers: [served].flat(), prepare });
    }
  }
  return functions;
}

/** One deployed function, or in the sandbox all of them. */
export function createBackend(code: ServerCode, options: BackendOptions): Backend {
  const settings = readSettings(options.env, settingsIn(code));
  const functions = listFunctions(code, options);
  const deps = createDeps(options, settings);
  const base = `${settings.SUPABASE_URL}/functions/v1/`;

  /** A function that is in this process is called here, and any other over the network. */
  const fetch: Deps['fetch'] = (input, init) => {
    const isHere = typeof input === 'string' && functions.has(input.replace(base, ''));
    if (!isHere) return deps.fetch(input, init);
    return new Promise((resolve, reject) => {
      init?.signal?.addEventListener('abort', reject);
      handle(new Request(input, init)).then(resolve, reject);
    });
  };
  // A hosted function may begin any call with empty memory, so here every call does.
  const freshDeps = (): Deps => createDeps({ ...options, fetch }, settings);
  const handle = (request: Request): Promise<Response> => serve(functions, request, freshDeps());

  return {
    deps,
    handle,
    async runWorker() {
      for (const { prepare } of functions.values()) await prepare();
      for (;;) {
        let isAnotherDue = false;
        const errors = await runRound(freshDeps(), async () => (isAnotherDue = true));
        if (!isAnotherDue) return errors;
      }
    },
  };
}
