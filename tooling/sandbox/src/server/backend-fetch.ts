import type { Hono } from 'hono';
import type { World } from '../world/world';
import { waitForPeople } from '../world/wait-for-block';
import { isLoopback } from './read-environment';

/** Reaches the sandbox's own services in this process, and others on this machine over HTTP. */
export function createBackendFetch(world: World, url: string, services: Hono): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    if (request.url.endsWith('/get_info')) await waitForPeople(world);
    const isService = new URL(request.url).origin === url && request.url !== `${url}/remotes.json`;
    if (isService) return services.fetch(request);
    if (!isLoopback(request.url)) throw new TypeError('The sandbox talks only to loopback');
    // A redirect could lead off this machine.
    return fetch(request, { redirect: 'error', signal: init?.signal });
  };
}
