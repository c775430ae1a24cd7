import { CodedError } from '@bananas/domain/errors';
import type { Store } from './store';

const WRONG_VERSION = `"${'0'.repeat(32)}"`;

/**
 * Refuses a store on which two commands could undo each other. It tries two writes that must fail,
 * with the bytes that `path` already has, or `blank` if it has none yet.
 */
export async function checkConditions(
  store: Store,
  path: string,
  blank: Uint8Array,
): Promise<void> {
  const found = await store.read(path);
  const isNew = !found && (await store.writeIfUnchanged(path, blank, undefined));
  const bytes = found?.bytes ?? blank;
  const isIgnored =
    (await store.writeIfUnchanged(path, bytes, undefined)) ||
    (await store.writeIfUnchanged(path, bytes, WRONG_VERSION));
  if (!isIgnored) return;

  if (isNew) await store.delete(path);
  throw new CodedError(
    'unsafe_store',
    `${store.address} ignores conditional writes (If-Match, If-None-Match), so two releases at ` +
      'once could undo each other. Use a store that honours them. The site is unchanged.',
  );
}
