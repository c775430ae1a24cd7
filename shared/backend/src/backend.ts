import { type BackendOptions, createDeps, type Deps } from './deps';
import { FUNCTIONS } from './functions';
import { serve } from './http/serve';
import { runWorker } from './worker/run-worker';

export interface Backend {
  deps: Deps;
  handle(request: Request): Promise<Response>;
  /** One round of the worker. A step that fails does not stop the others: see each one's error. */
  runWorker(): Promise<Record<string, string | null>>;
}

export function createBackend(options: BackendOptions): Backend {
  const deps = createDeps(options);
  return {
    deps,
    handle: (request) => serve(FUNCTIONS, request, deps),
    runWorker: () => runWorker(deps),
  };
}
