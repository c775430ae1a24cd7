import type { QueryKey } from '@tanstack/react-query';

// The only cache entries that remotes share, so that a large wallet is read once for all of them.
// The remote that reads an entry may be older or newer than the one that wrote it. So the shape
// under a key never changes, not even by an added field: a new shape takes a new format number.
// shared-cache.test.ts holds each format to its recorded entries.

const FORMAT = 2;

export function inventoryKey(collection: string, owner: string): QueryKey {
  return ['inventory', FORMAT, collection, owner];
}

export function templatesKey(collection: string, ids: readonly number[]): QueryKey {
  return ['templates', FORMAT, collection, ids];
}
