import { type BackendOptions, createDeps, type Deps } from './deps';
import { serve } from './http/serve';
import type { ServerCode } from './server-code';
import { runRound } from './worker/run-worker';

export interface Backend {
  deps: Deps;
  handle(request: Request): Promise<Response>;
  /**
   * What one call by the schedule leads to: a round, and more while the budget leaves work undone.
   * A step that fails does not stop the others. Gives each one's error in the last round.
   */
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
    async runWorker() {
      for (;;) {
        const { errors, isAnotherDue } = await runRound(freshDeps());
        if (!isAnotherDue) return errors;
      }
    },
  };
}
