import { html } from 'hono/html';
import { canvas, place } from '../art/canvas';
import { FRUIT } from '../art/scenery';

export type Html = ReturnType<typeof html>;

const ICON = `data:image/svg+xml,${encodeURIComponent(canvas(place([200, 180, 4.4, -20], FRUIT)))}`;

function documentOf(title: string, body: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} | Bananas</title>
        <link rel="icon" href="${ICON}" />
        <link rel="stylesheet" href="/sandbox/assets/page.css" />
        <script type="module" src="/sandbox/assets/page.js"></script>
      </head>
      <body>
        ${body}
        <p id="outcome" role="status"></p>
      </body>
    </html>`;
}

export function page(title: string, lead: string, content: Html): Html {
  return documentOf(
    title,
    html`<header>
        <nav aria-label="Main">
          <a class="button" href="/">Open the site</a>
          <a href="/sandbox">Controls</a>
          <a href="/sandbox/explorer/collection">Explorer</a>
        </nav>
        <h1>${title}</h1>
        <p>${lead}</p>
      </header>
      <main>${content}</main>`,
  );
}

/** A small window that closes itself after its one call. */
export function popup(title: string, content: Html): Html {
  return documentOf(
    title,
    html`<main data-popup>
      <h1>${title}</h1>
      ${content}
    </main>`,
  );
}

export function card(title: string, content: Html): Html {
  return html`<section>
    <h2>${title}</h2>
    ${content}
  </section>`;
}

export function facts(rows: Record<string, unknown>): Html {
  const text = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value);
  return html`<dl>
    ${Object.entries(rows).map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${text(value)}</dd>`,
    )}
  </dl>`;
}
