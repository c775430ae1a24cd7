import type { SiteConfig } from '@bananas/site/site-config';
import { service } from './installed-services';

/** The site's `config.json`, which does not change while the page is open. */
export function getConfig(): SiteConfig {
  return service('config');
}
