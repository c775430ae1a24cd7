import { Browser, type BrowserWindow, type ISyncResponse, type Request } from 'happy-dom';
import { contentType } from '../store/content-type';
import type { Files } from '../read-build';

export const ORIGIN = 'https://trial.invalid';

export interface Page {
  window: BrowserWindow;
  /** What scripts have thrown and not caught. */
  errors: string[];
  /** The scripts and styles that were asked for and are not among the files. */
  missing: string[];
}

/** An empty simulated page whose every request is answered from `files`, never from the network. */
export function openPage(files: Files): Page {
  const missing: string[] = [];

  function answer({ url }: Request): Pick<ISyncResponse, 'status' | 'headers' | 'body'> {
    const { origin, pathname } = new URL(url);
    const path = decodeURIComponent(pathname.slice(1));
    const bytes = origin === ORIGIN ? files.get(path) : undefined;
    if (!bytes && /\.(css|m?js)$/.test(path)) missing.push(url.replace(ORIGIN, ''));
    const headers = new window.Headers({ 'Content-Type': contentType(path) });
    return { status: bytes ? 200 : 404, headers, body: Buffer.from(bytes ?? []) };
  }

  const page = new Browser({
    settings: {
      enableJavaScriptEvaluation: true,
      enableCSSFileLoading: true,
      suppressInsecureJavaScriptEnvironmentWarning: true,
      navigation: { disableMainFrameNavigation: true, disableChildPageNavigation: true },
      fetch: {
        interceptor: {
          async beforeAsyncRequest({ request }) {
            const { body, ...init } = answer(request);
            return new window.Response(body, init);
          },
          beforeSyncRequest({ request }) {
            const reply = answer(request);
            const ok = reply.status === 200;
            return { ...reply, ok, statusText: '', url: request.url, redirected: false };
          },
        },
      },
    },
  }).newPage();
  page.url = `${ORIGIN}/trial`;
  const window: BrowserWindow = page.mainFrame.window;

  // A socket would pass by the interceptor. This one never opens.
  class SilentSocket extends window.EventTarget {
    send(): void {}
    close(): void {}
  }
  Object.assign(window, { WebSocket: SilentSocket });

  const errors: string[] = [];
  window.addEventListener('error', (event) => {
    if ('message' in event) errors.push(String(event.message));
  });
  return { window, errors, missing };
}
