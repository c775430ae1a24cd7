import { once } from 'node:events';
import { createServer } from 'node:http';
import { HeadersHandler } from '@netlify/headers';
import { RedirectsHandler } from '@netlify/redirects';
import { StaticHandler } from '@netlify/static';
import type { StartHost } from './host';

function fail(message?: string) {
  throw new Error(message);
}

/** Netlify's own handlers, in the order in which its development server calls them. */
export const startNetlify: StartHost = async ({ siteDir: projectDir, port }) => {
  const files = new StaticHandler({ directory: projectDir });
  const headers = new HeadersHandler({
    projectDir,
    logger: { log: fail, warn: fail, error: fail },
  });
  const redirects = new RedirectsHandler({
    projectDir,
    configRedirects: [],
    jwtRoleClaim: '',
    jwtSecret: '',
  });
  const findFile = async (request: Request) => (await files.match(request))?.handle;

  async function answer(request: Request) {
    const rule = await redirects.match(request);
    const found =
      (rule && (await redirects.handle(request, rule, findFile))) ??
      (await (
        await findFile(request)
      )?.());
    const response = found ?? new Response('Not found', { status: 404 });
    await headers.apply(request, response);
    return response;
  }

  const server = createServer((incoming, outgoing) => {
    void answer(new Request(`http://127.0.0.1:${port}${incoming.url}`)).then(async (response) => {
      outgoing.writeHead(response.status, Object.fromEntries(response.headers));
      outgoing.end(Buffer.from(await response.arrayBuffer()));
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return async () => server.close().closeAllConnections();
};
