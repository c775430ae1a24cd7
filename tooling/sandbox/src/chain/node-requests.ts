/** Counts the requests that reached the chain hosts. Those answered with 429 count too. */
export class NodeRequests {
  total = 0;
  rateLimited = 0;
  /** By route, such as `get_block`. */
  byKind: Record<string, number> = {};
  byHost: Record<string, number> = {};

  add(host: string, kind: string, isRateLimited: boolean): void {
    this.total++;
    if (isRateLimited) this.rateLimited++;
    this.byKind[kind] = (this.byKind[kind] ?? 0) + 1;
    this.byHost[host] = (this.byHost[host] ?? 0) + 1;
  }

  reset(): void {
    Object.assign(this, new NodeRequests());
  }
}
