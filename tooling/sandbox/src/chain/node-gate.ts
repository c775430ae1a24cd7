import type { MiddlewareHandler } from 'hono';
import type { NodeLimits } from '../timing/profiles';
import type { Clock } from '../timing/clock';
import type { Faults } from './faults';
import type { NodeRequests } from './node-requests';

/** Steps of this size cover a range evenly, and are the same in every run. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

interface Parts {
  host: string;
  limits: NodeLimits | undefined;
  clock: Clock;
  faults: Faults;
  requests: NodeRequests;
}

/** What stands in front of one node: the network's delay and the host's rate limit. */
export function createNodeGate({
  host,
  limits,
  clock,
  faults,
  requests,
}: Parts): MiddlewareHandler {
  let bucket = { tokens: limits?.burst ?? 0, at: clock.real() };
  let arrivals = 0;

  function admit(): boolean {
    if (!limits) return true;
    const at = clock.real();
    const refill = ((at - bucket.at) / 1000) * limits.perSecond;
    const tokens = Math.min(bucket.tokens + refill, limits.burst);
    bucket = { tokens: tokens >= 1 ? tokens - 1 : tokens, at };
    return tokens >= 1;
  }

  function refusal(): Response | undefined {
    const refuse = (headers = {}): Response =>
      new Response('429 Too Many Requests', { status: 429, headers });
    if (faults.isOn('chain_rate_limit')) return refuse({ 'retry-after': '3' });
    // Most hosts do not say how long to wait.
    return admit() ? undefined : refuse();
  }

  function nextDelayMs(): number {
    if (!limits) return 0;
    const { minDelayMs, maxDelayMs } = limits;
    return minDelayMs + (maxDelayMs - minDelayMs) * ((++arrivals * GOLDEN_RATIO) % 1);
  }

  return async (c, next) => {
    const oneWayMs = Math.round(nextDelayMs() / 2);
    if (oneWayMs > 0) await clock.sleep(oneWayMs);
    const refused = refusal();
    requests.add(host, c.req.path.slice(c.req.path.lastIndexOf('/') + 1), refused !== undefined);
    if (!refused) await next();
    if (oneWayMs > 0) await clock.sleep(oneWayMs);
    return refused;
  };
}
