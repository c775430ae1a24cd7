import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { protocol, type PGlite } from '@electric-sql/pglite';

export interface PgliteServer {
  /** For any Postgres client. */
  url: string;
  close(): Promise<void>;
}

const PROTOCOL_3 = 3 << 16;
const MAX_MESSAGE_BYTES = 2 ** 28;
/** A client waits for an answer after a simple query or a sync. */
const AWAITS_ANSWER = ['Q', 'S'];

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}size${body}`, 'latin1');
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

const ASK_PASSWORD = message('R', '\0\0\0\u0003');
const WRONG_PASSWORD = message('E', 'SFATAL\0C28P01\0Mpassword authentication failed\0\0');
const READY = message('Z', 'I');
const WELCOME = Buffer.concat([message('R', '\0\0\0\0'), READY]);

/** Reads the client's messages one at a time. The first ones of a connection have no type byte. */
function messageReader(socket: Socket): (typeBytes?: number) => Promise<Buffer> {
  const chunks: AsyncIterator<Buffer> = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);

  async function fill(bytes: number): Promise<void> {
    const parts: Buffer[] = [unread];
    for (let size = unread.length; size < bytes;) {
      const { done, value } = await chunks.next();
      if (done) throw new Error('The client has left');
      parts.push(value);
      size += value.length;
    }
    if (parts.length > 1) unread = Buffer.concat(parts);
  }

  return async (typeBytes = 1) => {
    await fill(typeBytes + 4);
    const size = unread.readInt32BE(typeBytes);
    if (size < 4 || size > MAX_MESSAGE_BYTES) throw new Error('Not a Postgres client');
    await fill(typeBytes + size);
    const whole = unread.subarray(0, typeBytes + size);
    unread = unread.subarray(whole.length);
    return whole;
  };
}

async function serveClient(pglite: PGlite, socket: Socket, password: string): Promise<void> {
  const read = messageReader(socket);
  // Until it starts the session, it is asking for encryption.
  while ((await read(0)).readInt32BE(4) !== PROTOCOL_3) socket.write('N');
  socket.write(ASK_PASSWORD);
  if (!(await read()).equals(message('p', `${password}\0`)))
    return void socket.write(WRONG_PASSWORD);
  socket.write(WELCOME);

  async function readRequest(): Promise<Buffer> {
    const messages: Buffer[] = [];
    for (;;) {
      const next = await read();
      const type = next.toString('latin1', 0, 1);
      if (type === 'X') throw new Error('The client has left');
      messages.push(next);
      if (AWAITS_ANSWER.includes(type)) return Buffer.concat(messages);
    }
  }

  /** Says whether the client is now outside a transaction. */
  async function answer(request: Buffer): Promise<boolean> {
    const reply = Buffer.from(await pglite.execProtocolRaw(request));
    socket.write(reply);
    return reply.subarray(-READY.length).equals(READY);
  }

  for (;;) {
    const first = await readRequest();
    // PGlite is one session, so a client keeps it until its transaction ends, as with a pooler.
    await pglite._runExclusiveTransaction(async () => {
      try {
        for (let request = first; !(await answer(request));) request = await readRequest();
      } catch (error) {
        await pglite.execProtocolRaw(protocol.serialize.query('rollback'));
        throw error;
      }
    });
  }
}

/**
 * Lets other processes use an embedded database while this one does. `pglite-socket` cannot: it
 * mixes its clients' statements into one another's transactions, and into ours.
 */
export async function servePglite(pglite: PGlite, password: string): Promise<PgliteServer> {
  const clients = new Map<Socket, Promise<unknown>>();
  const server = createServer({ noDelay: true }, (socket) => {
    const session = serveClient(pglite, socket, password)
      .catch(() => undefined)
      .finally(() => clients.delete(socket.end()));
    clients.set(socket, session);
    socket.on('error', () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Not listening on a port');

  return {
    url: `postgres://postgres:${password}@127.0.0.1:${address.port}/postgres`,
    async close() {
      server.close();
      for (const socket of clients.keys()) socket.destroy();
      await Promise.all(clients.values());
    },
  };
}
