import { isUpstreamFault } from '@bananas/clients/upstream-fault';
import { errorMessage } from '@bananas/domain/errors';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { databaseBusy } from '../database/timeouts';
import { isDatabaseUnavailable } from '../database/unavailable';
import type { Deps } from '../deps/deps';
import { requireWallet } from '../wallet-auth/wallet-token';
import { withinShare } from '../limits/host-share';
import { callerAddress, spendAllowance } from '../limits/rate-limit';
import { chooseHandler } from './choose-handler';
import type { Handler } from './handle-call';
import { Refusal } from '../errors/refusal';

export interface ServedFunction {
  feature: string;
  handlers: readonly Handler[];
  /** Runs before each call. */
  prepare: () => Promise<void>;
}

interface Routing {
  Bindings: { functions: ReadonlyMap<string, ServedFunction>; deps: Deps };
}

export const MAX_BODY_BYTES = 256 * 1024;
/** Of the hosts. An address gets more, since a whole venue may sign in from one. */
const ACCOUNT_SHARE = 0.15;
const ADDRESS_SHARE = 0.3;

const ALLOWED_HEADERS = [
  'authorization',
  'x-client-info',
  'apikey',
  'content-type',
  'x-retry-count',
  'x-region',
  'traceparent',
  'tracestate',
  'baggage',
  'x-wallet-token',
  'x-user-email',
];

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isUpstreamFault(error)) {
    return new Refusal(503, 'chain_unavailable', 'WAX cannot be read just now. Please try again.');
  }
  if (isDatabaseUnavailable(error)) {
    console.error(errorMessage(error));
    return databaseBusy('The database cannot be reached just now');
  }
  console.error(error);
  return new Refusal(500, 'internal_error', 'Something went wrong on our side. Please try again.');
}

function functionNotFound(): never {
  throw new Refusal(404, 'function_not_found', 'There is no such function.');
}

function functionOf({ env, req }: Context<Routing, '/:name/*'>): ServedFunction {
  return env.functions.get(req.param('name')) ?? functionNotFound();
}

// A hosted function sees its path without the prefix.
const app = new Hono<Routing>({
  getPath: (request) => new URL(request.url).pathname.replace(/^\/functions\/v1/, ''),
});

app.use(
  // Any origin may call: identity travels in headers, never in a cookie.
  cors({ allowMethods: ['GET', 'POST', 'OPTIONS'], allowHeaders: ALLOWED_HEADERS, maxAge: 7200 }),
  async (context, next) => {
    await next();
    context.res.headers.set('cache-control', 'no-store');
    context.res.headers.set('x-content-type-options', 'nosniff');
  },
);

app.all(
  '/:name/*',
  (context, next) => {
    const limits = functionOf(context).handlers.flatMap(({ maxBodyBytes }) => maxBodyBytes ?? []);
    const maxSize = limits.length > 0 ? Math.max(...limits) : MAX_BODY_BYTES;
    const onError = (): never => {
      throw new Refusal(413, 'body_too_large', `The request is larger than ${maxSize / 1024} kB.`);
    };
    return bodyLimit({ maxSize, onError })(context, next);
  },
  async (context) => {
    const { feature, handlers, prepare } = functionOf(context);
    const request = context.req.raw;
    const deps = { ...context.env.deps, feature, caller: callerAddress(request) };
    // Many collectors may share an address, so one who is signed in has an allowance of their own.
    const account = await requireWallet(request, deps).catch(() => undefined);
    const caller = account ? `account:${account}` : `${context.req.param('name')}:${deps.caller}`;
    await spendAllowance(deps, `calls:${caller}`, deps.settings.RATE_LIMIT_PER_MINUTE);
    await prepare();
    const handler = await chooseHandler(handlers, request);
    // No caller's share of the hosts binds the operator or the worker.
    const isTrusted = handler.call?.auth === 'developer' || handler.call?.auth === 'worker';
    const share = account ? ACCOUNT_SHARE : ADDRESS_SHARE;
    return handler(request, isTrusted ? deps : withinShare(deps, caller, share));
  },
);

app.all('*', functionNotFound);
app.onError((error) => {
  const { message, code, status } = toRefusal(error);
  return Response.json({ error: message, code }, { status });
});

export async function serve(
  functions: ReadonlyMap<string, ServedFunction>,
  request: Request,
  deps: Deps,
): Promise<Response> {
  return app.fetch(request, { functions, deps });
}
