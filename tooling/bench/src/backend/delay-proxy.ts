import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort } from '@bananas/e2e/free-port';

interface DelayProxy {
  url: string;
  close: () => Promise<unknown>;
}

/** Stands between a client and its Postgres server, and holds bytes for half the delay each way. */
export async function startDelayProxy(databaseUrl: string, delayMs: number): Promise<DelayProxy> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };

  function forward(from: Socket, to: Socket): void {
    from.on('data', (bytes) => setTimeout(() => to.write(bytes), delayMs / 2));
    from.on('error', () => undefined).on('close', () => setTimeout(() => to.end(), delayMs / 2));
  }

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(target);
    forward(client, database);
    forward(database, client);
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${port}`;

  return {
    url: url.href,

    close: () => once(server.close(), 'close'),
  };
}
