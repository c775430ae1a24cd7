import { type BackendOptions, createDeps, type Deps } from './deps';
import { serve } from './http/serve';
import type { ServerCode } from './server-code';
import { runWorker } from './worker/run-worker';

export interface Backend {
  deps: Deps;
  handle(request: Request): Promise<Response>;
  /** One round of the worker. A step that fails does not stop the others: see each one's error. */
  runWorker(): Promise<Record<string, string | null>>;
}

export function createBackend(code: ServerCode, options: BackendOptions): Backend {
  const deps = createDeps(options, code);
  const functions = new Map(Object.entries(code.functions));
  // A hosted function may begin any call with empty memory, so here every call does.
  const freshDeps = (): Deps => createDeps(options, code, deps.settings);
  return {
    deps,
    handle: (request) => serve(functions, request, freshDeps()),
    runWorker: () => runWorker(freshDeps()),
  };
}
