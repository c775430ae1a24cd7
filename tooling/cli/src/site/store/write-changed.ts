import type { Store } from './store';

/** Writes the files that differ from what the store has. Resolves to whether any did. */
export async function writeChanged(
  store: Store,
  files: Readonly<Record<string, string | Uint8Array>>,
): Promise<boolean> {
  const written = await Promise.all(
    Object.entries(files).map(async ([path, content]) => {
      const bytes = Buffer.from(content);
      const found = await store.read(path);
      if (found && bytes.equals(found.bytes)) return false;
      await store.write(path, bytes);
      return true;
    }),
  );
  return written.includes(true);
}
