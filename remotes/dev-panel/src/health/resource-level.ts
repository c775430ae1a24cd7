import type { Resource } from '@bananas/domain/wire/admin';

const LOW_SHARE = 0.1;

export function isLow(resource: Resource): boolean {
  return resource !== null && resource.available <= resource.max * LOW_SHARE;
}
