import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { CodedError, errorCode } from '@bananas/domain/errors';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';

const HOST = '127.0.0.1';
const FREE_PAIR_TRIES = 20;

export interface Origin {
  url: string;
  server: Server;
  /** Requests that come before this is called wait for it. */
  serve(app: Hono): void;
  close(): Promise<void>;
}

export interface Origins {
  site: Origin;
  remotes: Origin;
}

/** Listens on `port` for the site and on the next one for remotes. Port 0 finds a free pair. */
export async function listenOnPair(port: number, triesLeft = FREE_PAIR_TRIES): Promise<Origins> {
  const site = await listen(port, 'the site');
  try {
    return { site, remotes: await listen(portOf(site.server) + 1, 'remotes (PORT + 1)') };
  } catch (error) {
    await site.close();
    if (port !== 0 || triesLeft === 0) throw error;
    return listenOnPair(0, triesLeft - 1);
  }
}

export async function listen(port: number, purpose: string): Promise<Origin> {
  let serve: Origin['serve'] = () => undefined;
  const app = new Promise<Hono>((resolve) => (serve = resolve));
  const listener = getRequestListener(async (request) => (await app).fetch(toStandard(request)), {
    overrideGlobalObjects: false,
  });
  // With Node's 5 s, a busy sandbox closes idle connections just as clients use them again.
  const server = createServer(
    { keepAliveTimeout: 120_000 },
    (request, response) => void listener(request, response),
  );
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (cause) {
    const problem = errorCode(cause) === 'EADDRINUSE' ? 'is already in use' : 'cannot be opened';
    throw new CodedError(
      'port_taken',
      `Port ${port}, which the sandbox needs for ${purpose}, ${problem}. ` +
        'Stop what is using it, or set PORT to another port.',
      { cause },
    );
  }
  return {
    url: `http://${HOST}:${portOf(server)}`,
    server,
    serve,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** The adapter's own requests are stand-ins, which `new Request` refuses. */
function toStandard({ url, method, headers, body }: Request): Request {
  const init = { method, headers, body, duplex: 'half' };
  return new Request(url, init);
}

function portOf(server: Server): number {
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Not listening on a port');
  return address.port;
}
