import { fileURLToPath } from 'node:url';
import { errorMessage, errorStatus } from '@bananas/domain/errors';
import { build } from 'esbuild';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { ANCHOR_CALL, anchorCard, AnchorInbox, AnchorRequest, requestCard } from './anchor-card';
import { callSite } from './call-site';
import { controlsPage, SandboxState } from './controls-page';
import { createExplorer } from './explorer';
import { card, page, popup } from './frame';

const ASSETS = {
  'page.js': { source: 'browser/page.ts', type: 'text/javascript' },
  'page.css': { source: 'browser/page.css', type: 'text/css' },
};

async function bundle(source: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(source, import.meta.url))],
    bundle: true,
    write: false,
    loader: { '.woff2': 'dataurl' },
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** The pages for people, to mount at `/sandbox` of `site`. */
export function createPages(site: Hono): Hono {
  const pages = new Hono();
  for (const [name, { source, type }] of Object.entries(ASSETS)) {
    let bundled: Promise<string> | undefined;
    pages.get(`/assets/${name}`, async (c) =>
      c.body(await (bundled ??= bundle(source)), 200, { 'content-type': `${type}; charset=utf-8` }),
    );
  }

  return pages
    .get('/', async (c) => {
      const inbox = await callSite(site, ANCHOR_CALL, AnchorInbox);
      const link = c.req.query('request');
      if (link) {
        const request = await callSite(site, ANCHOR_CALL, AnchorRequest, { link });
        return c.html(popup('Simulated Anchor', requestCard(request, inbox.accounts)));
      }
      return c.html(
        controlsPage(await callSite(site, '/sandbox/state', SandboxState), anchorCard(inbox)),
      );
    })
    .route('/explorer', createExplorer(site))
    .onError((error, c) => {
      const content = card('What went wrong', html`<p>${errorMessage(error)}</p>`);
      const isVisitorsMistake = (errorStatus(error) ?? 500) < 500;
      return c.html(
        page('Nothing to show', 'The sandbox could not open this.', content),
        isVisitorsMistake ? 404 : 502,
      );
    });
}
