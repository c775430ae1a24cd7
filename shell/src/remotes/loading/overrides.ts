import { CodedError } from '@bananas/domain/errors';
import { getConfig } from '@bananas/host';
import * as v from 'valibot';
import { readStored, writeStored } from '../../browser/browser-storage';

const STORAGE_KEY = 'remoteOverrides';

function loopbackOrigin(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, hostname, origin } = new URL(address);
  return /^https?:$/.test(protocol) && ['127.0.0.1', 'localhost'].includes(hostname)
    ? origin
    : undefined;
}

const Overrides = v.record(
  v.string(),
  v.pipe(
    v.string(),
    v.check((address) => loopbackOrigin(address) === address),
  ),
);

/** The dev server's origin, by remote. They come from this browser's storage and nowhere else. */
export function readOverrides(): Record<string, string> {
  return (getConfig().allowRemoteOverrides && readStored(STORAGE_KEY, Overrides)) || {};
}

export function saveOverride(name: string, address: string | null): void {
  if (!getConfig().allowRemoteOverrides) {
    throw new CodedError('overrides_off', "This site's config.json does not allow overrides.");
  }
  const overrides = readOverrides();
  if (address === null) {
    delete overrides[name];
  } else {
    const origin = loopbackOrigin(address.trim());
    if (!origin) {
      const rule = 'Use a loopback address on 127.0.0.1 or localhost, as http://127.0.0.1:4010.';
      throw new CodedError('not_loopback', rule);
    }
    overrides[name] = origin;
  }
  if (!writeStored(STORAGE_KEY, overrides)) {
    throw new CodedError('no_storage', 'This browser would not store the override.');
  }
}
