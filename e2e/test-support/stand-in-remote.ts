import { createHash } from 'node:crypto';
import { containerName, type Remote } from '@bananas/site/remote-list';
import type { Page } from '@playwright/test';

/** Changes one row of `remotes.json` for this page. Resolves to what undoes it. */
export async function changeRow(page: Page, name: string, change: Partial<Remote>) {
  await page.route('**/remotes.json', async (route) => {
    const { remotes }: { remotes: Remote[] } = await (await route.fetch()).json();
    const changed = remotes.map((row) => (row.name === name ? { ...row, ...change } : row));
    await route.fulfill({ json: { remotes: changed } });
  });
  return () => page.unroute('**/remotes.json');
}

/** A container whose every component is `component`: source that may use `react` and `host`. */
export function containerScript(name: string, component: string) {
  return `window.${containerName(name)} = {
    init(scope) {
      const shared = (request) => Object.values(scope[request])[0].lib();
      const [react, host] = [shared('react'), shared('@bananas/host')];
      this.component = ${component};
    },
    async get() {
      return () => new Proxy({}, { get: (_, key) => (key === 'then' ? undefined : this.component) });
    },
  };`;
}

export function scriptReply(body: string) {
  return { body, contentType: 'text/javascript', headers: { 'access-control-allow-origin': '*' } };
}

/** Releases this script as a remote, with a true hash, for this page. */
export async function releaseScript(page: Page, name: string, script: string) {
  const entry = `/remotes/${name}/stand-in.js`;
  await page.route(`**${entry}*`, (route) => route.fulfill(scriptReply(script)));
  const integrity = `sha384-${createHash('sha384').update(script).digest('base64')}`;
  const container = containerName(name);
  const federation = { container, entryFile: 'stand-in.js', files: {}, preload: [], shared: {} };
  return changeRow(page, name, { entry, integrity, federation });
}
