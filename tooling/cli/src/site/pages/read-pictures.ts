import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { type Brand, isPictureFile } from '@bananas/site/brand';
import { listPictures, mapPictures } from '@bananas/site/brand-pictures';

/** The most that X takes for a link preview. */
const MOST_MEGABYTES = 5;

interface PlacedBrand {
  /** With each picture file's path on the site in place of its name. */
  brand: Brand;
  files: Record<string, Uint8Array>;
}

/** Reads the brand's pictures that are files beside `configFile`. On the site, each is named by its hash. */
export async function readPictures(configFile: string, brand: Brand): Promise<PlacedBrand> {
  const files: PlacedBrand['files'] = {};
  const places = new Map<string, string>();
  for (const { picture, key } of listPictures(brand)) {
    if (!isPictureFile(picture)) continue;
    const file = resolve(dirname(configFile), picture.replaceAll('\\', '/'));
    const refuse = (why: string): CodedError =>
      new CodedError('bad_file', `${configFile} is not valid:\n  ${key} names ${file}, ${why}`);

    const found = await stat(file).catch(() => undefined);
    if (!found?.isFile()) throw refuse('which does not exist. An address must start with https://');
    if (found.size === 0) throw refuse('which is empty');
    if (found.size > MOST_MEGABYTES * 1e6) throw refuse(`which is over ${MOST_MEGABYTES} MB`);

    const bytes = await readFile(file);
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
    const path = `static/brand/${hash}${extname(file).toLowerCase()}`;
    files[path] = bytes;
    places.set(picture, `/${path}`);
  }
  return { brand: mapPictures(brand, (picture) => places.get(picture) ?? picture), files };
}
