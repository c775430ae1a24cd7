import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { WebSocketServer } from 'ws';

export const RELAY_PATH = '/relay';
const MAX_UNHEARD = 1000;

type Listener = (message: Uint8Array) => void;

export interface Relay {
  app: Hono;
  /** Gives the function that stops listening. */
  listen(channel: string, listener: Listener): () => void;
  send(channel: string, message: Uint8Array): 'delivered' | 'buffered';
  upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  close: () => void;
}

/** The channel that a path or address on the relay names. */
export function channelOf(address: string): string | undefined {
  return new RegExp(`${RELAY_PATH}/([\\w-]+)(?:\\?|$)`).exec(address)?.[1];
}

/** Anchor's message service: a POST to a channel goes to whoever listens there, or waits for them. */
export function createRelay(isDown: () => boolean): Relay {
  const listeners = new Map<string, Listener>();
  const unheard = new Map<string, Uint8Array>();
  const sockets = new WebSocketServer({ noServer: true });

  const send: Relay['send'] = (channel, message) => {
    const listener = listeners.get(channel);
    if (listener) {
      listener(message);
      return 'delivered';
    }
    unheard.set(channel, message);
    const [oldest = channel] = unheard.keys();
    if (unheard.size > MAX_UNHEARD) unheard.delete(oldest);
    return 'buffered';
  };

  const listen: Relay['listen'] = (channel, listener) => {
    listeners.set(channel, listener);
    const waiting = unheard.get(channel);
    unheard.delete(channel);
    if (waiting) listener(waiting);
    return () => {
      if (listeners.get(channel) === listener) listeners.delete(channel);
    };
  };

  const app = new Hono()
    .use(`${RELAY_PATH}/*`, cors())
    .post(`${RELAY_PATH}/:channel`, async (c) => {
      if (isDown()) return c.text('Bad Gateway', 502);
      const delivery = send(c.req.param('channel'), new Uint8Array(await c.req.arrayBuffer()));
      return c.text('Ok', delivery === 'delivered' ? 200 : 202, { 'X-Buoy-Delivery': delivery });
    });

  return {
    app,
    listen,
    send,
    upgrade(request, socket, head) {
      const channel = channelOf(request.url ?? '');
      if (!channel || isDown()) {
        socket.destroy();
        return;
      }
      sockets.handleUpgrade(request, socket, head, (client) => {
        client.on('error', () => client.terminate());
        client.on(
          'close',
          listen(channel, (message) => client.send(message)),
        );
      });
    },
    close() {
      for (const client of sockets.clients) client.terminate();
    },
  };
}
