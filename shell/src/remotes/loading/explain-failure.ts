import { errorMessage } from '@bananas/domain/errors';
import { LOAD_TIMEOUT_MS } from '../../browser/with-timeout';
import type { FileFailure } from './guard-files';

export const NO_ANSWER = `It did not answer within ${LOAD_TIMEOUT_MS / 1000} seconds.`;

function request(url: string, options: RequestInit): Promise<Response | undefined> {
  return fetch(url, { ...options, signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) }).catch(
    () => undefined,
  );
}

/** Says why a script or style did not load, which its element never does. */
export async function explainFile({ url, integrity, timedOut }: FileFailure): Promise<string> {
  if (timedOut) return NO_ANSWER;
  // Reloading also replaces a damaged copy in the browser's cache.
  const response = await request(url, { cache: 'reload' });
  if (!response) {
    // Many hosts send their 404 without CORS headers, and the browser then hides its status.
    return (await request(url, { mode: 'no-cors', cache: 'no-store' }))
      ? 'Its code is missing, or its server does not let this site read it.'
      : 'Its server could not be reached.';
  }
  if (response.status === 404) return 'Its code is missing from its server.';
  if (!response.ok) return 'Its server is not working just now.';
  if (response.headers.get('content-type')?.includes('html')) {
    return 'Its code is missing: its server answered with a web page instead of code.';
  }
  return (await request(url, { integrity }))
    ? 'Its code did not arrive in a form that could be run.'
    : 'Its code failed the integrity check, so it was not run.';
}

/** The federation runtime wraps an entry's error in several lines that are meant for developers. */
export function explainStart(error: unknown): string {
  const message = errorMessage(error);
  const cause = message.includes('#RUNTIME-')
    ? /Original Error Message:\s*(?:.*during execution: )?(.+?)(?: \(http.*)?$/m.exec(message)?.[1]
    : message;
  return cause ? `Its code did not start: ${cause}` : 'Its code did not start.';
}
