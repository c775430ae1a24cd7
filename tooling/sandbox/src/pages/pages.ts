import { errorMessage, errorStatus } from '@bananas/domain/errors';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { ANCHOR_CALL, anchorCard, AnchorInbox, AnchorRequest, requestCard } from './anchor-card';
import { bundleAssets } from './bundle-assets';
import { callSite } from './call-site';
import { controlsPage, SandboxState } from './controls-page';
import { createExplorer } from './explorer';
import { card, page, popup } from './frame';

/** The pages for people, to mount at `/sandbox` of `site`. */
export function createPages(site: Hono): Hono {
  let bundled: ReturnType<typeof bundleAssets> | undefined;
  async function asset(kind: 'js' | 'css', type: string): Promise<Response> {
    const headers = { 'content-type': `${type}; charset=utf-8` };
    return new Response((await (bundled ??= bundleAssets()))[kind], { headers });
  }

  return new Hono()
    .get('/assets/page.js', () => asset('js', 'text/javascript'))
    .get('/assets/page.css', () => asset('css', 'text/css'))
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
