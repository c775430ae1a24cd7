import { resolve } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { openFolder } from './folder-store';
import type { Store } from './store';

const BUCKET = /^s3:\/\/([a-z0-9][a-z0-9._-]+)(\/.*)?$/i;
/** A scheme, or the host of an scp address. One letter is a Windows drive. */
const ELSEWHERE = /^[^/\\:]{2,}:/;

export const isBucket = (address: string): boolean => BUCKET.test(address.trim());

export async function openStore(address: string): Promise<Store> {
  const [, bucket, path = ''] = BUCKET.exec(address.trim()) ?? [];
  if (bucket) {
    const folders = path.split('/').filter(Boolean);
    const prefix = folders.map((folder) => `${folder}/`).join('');
    // The client is slow to load, and a folder has no use for it.
    return (await import('./bucket-store')).openBucket({ address, bucket, prefix });
  }
  return openFolder(checkFolder(address));
}

/** The same place, whatever the current folder becomes. */
export function resolveSite(address: string): string {
  return isBucket(address) ? address : resolve(checkFolder(address));
}

function checkFolder(address: string): string {
  if (address.trim() === '' || ELSEWHERE.test(address)) {
    throw new CodedError(
      'bad_site_address',
      `"${address}" is not an address that a site can be written to. ` +
        'Give a folder or s3://bucket/prefix.',
    );
  }
  return address;
}
