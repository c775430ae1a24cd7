import { errorCode } from '@bananas/domain/errors';
import type { Deps, Handler } from '../deps';
import { callerAddress, spendAllowance } from './rate-limit';
import { Refusal } from './refusal';

// Any origin may call: identity travels in headers, never in a cookie.
const HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': 'GET, POST, OPTIONS',
  'access-control-allow-headers':
    'authorization, x-client-info, apikey, content-type, x-retry-count, x-region, traceparent, ' +
    'tracestate, baggage, x-wallet-token, x-user-email',
  'access-control-max-age': '7200',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

const UPSTREAM_FAULTS: readonly unknown[] = ['network_error', 'timeout', 'http_error', 'bad_reply'];

export function isUpstreamFault(error: unknown): boolean {
  return UPSTREAM_FAULTS.includes(errorCode(error));
}

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isUpstreamFault(error)) {
    return new Refusal(503, 'chain_unavailable', 'WAX cannot be read just now. Please try again.');
  }
  console.error(error);
  return new Refusal(500, 'internal_error', 'Something went wrong on our side. Please try again.');
}

async function route(
  functions: ReadonlyMap<string, Handler>,
  request: Request,
  deps: Deps,
): Promise<Response> {
  if (request.method === 'OPTIONS') return new Response(null, { status: 204 });
  // A hosted function sees its path without the prefix.
  const [, name = ''] = new URL(request.url).pathname.replace(/^\/functions\/v1/, '').split('/');
  const handler = functions.get(name);
  if (!handler) throw new Refusal(404, 'function_not_found', 'There is no such function.');
  await spendAllowance(
    deps,
    `calls:${callerAddress(request)}`,
    deps.settings.RATE_LIMIT_PER_MINUTE,
  );
  return handler(request, deps);
}

export async function serve(
  functions: ReadonlyMap<string, Handler>,
  request: Request,
  deps: Deps,
): Promise<Response> {
  const response = await route(functions, request, deps).catch((error: unknown) => {
    const { message, code, status } = toRefusal(error);
    return Response.json({ error: message, code }, { status });
  });
  for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
  return response;
}
