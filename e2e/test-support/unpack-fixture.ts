import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export async function unpack(fixture: URL, dir: string) {
  const files = JSON.parse(brotliDecompressSync(await readFile(fixture)).toString());
  for (const file of Object.keys(files)) {
    await mkdir(dirname(join(dir, file)), { recursive: true });
    await writeFile(join(dir, file), files[file]);
  }
  return dir;
}
