import { listPictures } from '@bananas/site/brand-pictures';
import { HOME_PAGE } from '@bananas/site/hosting-policy';
import { readSnapshot } from './read-site';
import type { Store } from './store/store';

/** What of its config a site cannot show as it stands. */
export async function brandWarnings(store: Store): Promise<string[]> {
  const { config, remotes } = (await readSnapshot(store)).site;
  const brand = config?.brand;
  const home = new TextDecoder().decode((await store.read(HOME_PAGE))?.bytes);
  const warnings: string[] = [];

  if (brand && home && !home.includes('data-brand=')) {
    warnings.push(
      'the live shell draws no brand, so only link previews have it. "bananas deploy" or "bananas publish shell" brings the current shell',
    );
  }
  if (home.includes('"og:image" content="/')) {
    warnings.push(
      'link previews need the full address of their picture. Add "siteUrl", such as "https://bananas.example", to the config',
    );
  }
  for (const { picture, key } of listPictures(brand)) {
    if (picture.startsWith('/') && !(await store.read(picture.slice(1)))) {
      warnings.push(
        `${key} is ${picture}, which ${store.address} does not have. Put it there, or name a file beside the config, with no slash in front`,
      );
    }
  }
  const routes = remotes.flatMap((remote) => remote.routes.map(({ path }) => path));
  for (const route of Object.keys(brand?.routeImages ?? {})) {
    if (routes.length > 0 && !routes.includes(route)) {
      warnings.push(`brand.routeImages names ${route}, which is not one of ${routes.join(', ')}`);
    }
  }
  return warnings;
}
