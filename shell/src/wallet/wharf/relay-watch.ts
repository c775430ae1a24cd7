/*
 * The Anchor plugin neither reports a failure of its relay nor lets go of it. These give it a
 * socket and a `fetch` that do.
 */

/** How long the relay may wait for the device before it answers that the request is buffered. */
const SOFT_WAIT_SECONDS = '10';

/** Reports a relay that was never reached. A later drop is normal: phones pause a hidden page. */
export function watchedSocket(signal: AbortSignal, onUnreachable: () => void): typeof WebSocket {
  let settled = false;
  return class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener('open', () => (settled = true));
      this.addEventListener('error', () => {
        if (!settled) onUnreachable();
        settled = true;
      });
      // The plugin reconnects until it has had a message, so an empty one ends its wait.
      signal.addEventListener('abort', () => {
        this.dispatchEvent(new MessageEvent('message', { data: '{}' }));
      });
    }
  };
}

/** The plugin posts to the device through the global `fetch` and drops the promise. */
export function watchDelivery(
  channelUrl: string,
  signal: AbortSignal,
  onFailure: () => void,
): void {
  const fetch = globalThis.fetch;
  const restore = (): void => {
    window.fetch = fetch;
  };
  signal.addEventListener('abort', restore);
  window.fetch = async (input, init) => {
    if (input !== channelUrl) return fetch(input, init);
    restore();
    const headers = { 'X-Buoy-Soft-Wait': SOFT_WAIT_SECONDS };
    const response = await fetch(input, { ...init, headers }).catch(() => undefined);
    if (!response?.ok) onFailure();
    return new Response();
  };
}
