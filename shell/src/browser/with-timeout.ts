export const LOAD_TIMEOUT_MS = 15_000;

/** A browser waits minutes for a server that accepts a request and never answers. */
export function withTimeout<Value>(
  loading: Promise<Value>,
  late: Error,
  limitMs: number = LOAD_TIMEOUT_MS,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late), limitMs);
    loading.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
