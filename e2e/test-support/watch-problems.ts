import type { BrowserContext } from '@playwright/test';

const VIOLATION = 'Content-Security-Policy blocked';

/** Collects what no page may do: throw, break the site's policy, or reach for another machine. */
export async function watchProblems(context: BrowserContext) {
  const problems: string[] = [];

  function checkHost(address: string) {
    const { protocol, hostname } = new URL(address);
    if (/^(http|ws)s?:$/.test(protocol) && !['127.0.0.1', 'localhost'].includes(hostname)) {
      problems.push(`Request to another machine: ${address}`);
    }
  }

  context.on('request', (request) => checkHost(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
  context.on('weberror', (thrown) => problems.push(`Page error: ${thrown.error().message}`));
  context.on('console', (message) => {
    if (message.text().startsWith(VIOLATION)) problems.push(message.text());
  });
  await context.addInitScript((prefix) => {
    addEventListener('securitypolicyviolation', (event) => {
      console.error(`${prefix} ${event.blockedURI} (${event.effectiveDirective})`);
    });
  }, VIOLATION);
  return problems;
}
