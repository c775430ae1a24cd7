export const LOAD_TIMEOUT_MS = 15_000;

/** A browser waits minutes for a server that accepts a request and never answers. */
export function withTimeout<Value>(loading: Promise<Value>, late: Error): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late), LOAD_TIMEOUT_MS);
    loading.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
