import type { Brand } from './brand';

/** A copy of the brand in which each picture is what `change` makes of it. `key` is its place in the config. */
export function mapPictures(brand: Brand, change: (picture: string, key: string) => string): Brand {
  const copy = structuredClone(brand);
  if (copy.logo) copy.logo = change(copy.logo, 'brand.logo');
  if (copy.previewImage) copy.previewImage = change(copy.previewImage, 'brand.previewImage');
  const { routeImages = {}, roadmap = [] } = copy;
  for (const [route, picture] of Object.entries(routeImages)) {
    routeImages[route] = change(picture, `brand.routeImages.${route}`);
  }
  for (const [at, phase] of roadmap.entries()) {
    if (phase.picture) phase.picture = change(phase.picture, `brand.roadmap.${at}.picture`);
  }
  return copy;
}

export function listPictures(brand: Brand = {}): { picture: string; key: string }[] {
  const found: { picture: string; key: string }[] = [];
  mapPictures(brand, (picture, key) => {
    found.push({ picture, key });
    return picture;
  });
  return found;
}
