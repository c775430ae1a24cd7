import type { Brand } from './brand';
import type { RemoteRoute } from './remote-list';

export const USUAL_TITLE = 'Bananas';

export interface PageHead {
  title: string;
  description: string;
}

/** What a tab and a link preview say of a route, or else of the site. */
export function pageHead(brand: Brand = {}, route?: RemoteRoute): PageHead {
  const {
    title,
    description = 'Stake Banana Parents and Banana Land to earn BANANAS, breed new bananas and play Russian Roulette on WAX.',
  } = brand;
  if (!route)
    return { title: title ?? `${USUAL_TITLE}: stake, breed and burn on WAX`, description };
  return {
    title: `${route.title} | ${title ?? USUAL_TITLE}`,
    description: route.description ?? `${route.title}: ${description}`,
  };
}
