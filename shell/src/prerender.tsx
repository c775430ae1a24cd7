import { installServices } from '@bananas/host/shell';
import { renderToStaticMarkup } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { SiteHeader } from './chrome/site-header';
import { HomePage } from './home/home-page';
import { routingServices } from './routing/routing-services';

/** The top of `/`, drawn at build time. It holds nothing of the config or of any remote. */
export function renderHome(): string {
  installServices({ ...routingServices, Slot: () => null });
  return renderToStaticMarkup(
    <StaticRouter location="/">
      <SiteHeader remotes={[]} />
      <main id="main" data-prerendered>
        <HomePage />
      </main>
    </StaticRouter>,
  );
}
