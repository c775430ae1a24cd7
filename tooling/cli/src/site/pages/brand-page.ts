import { type Brand, isSvg } from '@bananas/site/brand';
import { pageHead, USUAL_TITLE } from '@bananas/site/page-head';
import type { RemoteRoute } from '@bananas/site/remote-list';
import type { SiteConfig } from '@bananas/site/site-config';
import { escapeToBuffer } from 'hono/utils/html';

/* Each replacement here is a function: in a string, an owner's "$&" would be read as a pattern. */

function asText(value = ''): string {
  const buffer: [string] = [''];
  escapeToBuffer(value, buffer);
  return buffer[0];
}

/** HTML in which each value stays text. */
function escaped(markup: TemplateStringsArray, ...values: (string | undefined)[]): string {
  return String.raw(markup, ...values.map(asText));
}

type Addresses = Pick<SiteConfig, 'brand' | 'siteUrl' | 'remotesUrl'>;

const USUAL_PICTURE = /<meta property="og:image" content="([^"]*)"[^>]*>/;

/** A shell's page with the title, description and picture of a route, or else of the site. */
export function withHead(page: string, config: Addresses, route?: RemoteRoute): string {
  const { brand = {}, siteUrl = config.remotesUrl ?? '' } = config;
  const { title, description } = pageHead(brand, route);
  const picture =
    (route && brand.routeImages?.[route.path]) ??
    brand.previewImage ??
    USUAL_PICTURE.exec(page)?.[1];
  const image = picture?.startsWith('/') ? siteUrl + picture : picture;

  const meta = (attribute: string, values: Record<string, string | undefined>): string[] =>
    Object.entries(values).flatMap(([name, value]) =>
      value ? [escaped`<meta ${attribute}="${name}" content="${value}">`] : [],
    );
  const tags = [
    escaped`<title>${title}</title>`,
    ...meta('name', { description }),
    ...meta('property', {
      'og:type': 'website',
      'og:site_name': brand.title ?? USUAL_TITLE,
      'og:title': title,
      'og:description': description,
      'og:image': image,
    }),
    ...meta('name', {
      'twitter:card': image ? 'summary_large_image' : 'summary',
      'twitter:title': title,
      'twitter:description': description,
      'twitter:image': image,
    }),
  ];
  return withIcons(page, brand)
    .replace(/\s*<meta\s+\w+="(description|og:\w+|twitter:\w+)"[^>]*>/g, '')
    .replace(/<title>.*?<\/title>/s, () => tags.join('\n    '));
}

function withIcons(page: string, { logo }: Brand): string {
  if (!logo) return page;
  // An iPhone's home screen takes no SVG.
  return page.replace(/<link rel="(icon|apple-touch-icon)"[^>]*>/g, (tag, rel: string) =>
    rel !== 'icon' && isSvg(logo) ? tag : escaped`<link rel="${rel}" href="${logo}">`,
  );
}

/** The pre-rendered page with the owner's header and hero, as the shell's `Logo` and `Hero` draw them. */
export function withHero(page: string, { title, tagline, logo, heroCards }: Brand = {}): string {
  const parts: Record<string, (usual: string) => string | undefined> = {
    logo: () => logo && escaped`<img alt="" src="${logo}">`,
    title: () => title && escaped`<b>${title}</b>`,
    tagline: () => tagline && escaped`${tagline}`,
    heroCards(usual) {
      const icons = usual.match(/<li\b.*?<\/svg>/gs) ?? [];
      return heroCards
        ?.map((card, at) => {
          const words = escaped`<strong>${card.title}</strong><small>${card.text}</small>`;
          return `${icons[at % icons.length] ?? '<li>'}${words}</li>`;
        })
        .join('');
    },
  };
  return page.replace(
    /(<(\w+)\b[^<>]* data-brand="(\w+)"[^<>]*>)(.*?)(?=<\/\2>)/gs,
    (_, open: string, _tag, part: string, usual: string) => open + (parts[part]?.(usual) ?? usual),
  );
}

/** `manifest.json`, which names the site on a phone's home screen. */
export function withAppName(manifest: string, { title, description, logo }: Brand = {}): string {
  if (!title && !description && !logo) return manifest;
  const own = {
    ...(title && { name: title, short_name: title }),
    ...(description && { description }),
    ...(logo && { icons: [{ src: logo, sizes: 'any' }] }),
  };
  return `${JSON.stringify({ ...JSON.parse(manifest), ...own }, null, 2)}\n`;
}
