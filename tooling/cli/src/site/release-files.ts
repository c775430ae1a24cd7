import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { isImmutable } from '@bananas/site/hosting-policy';
import pLimit from 'p-limit';
import { compress, copyPath, isCopy, wantsCopy } from './brotli-copies';
import { nameRelease } from './history';
import { type Build, type Files, hashFiles, readBuild } from './read-build';
import { type Release, releaseFolder } from './read-site';
import { isBucket } from './store/open-store';
import type { Store } from './store/store';

/** What a host's owner or a file browser may put beside a release's files. */
const STRAY_FILE = /\.(gz|br)$|(^|\/)(\.DS_Store|Thumbs\.db)$/;

export function eachAtOnce<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  return pLimit(12).map(items, (item) => work(item));
}

/** The shell's files with a hash in their name, which are served from the site's root. */
export const isHashed = (path: string): boolean => path.startsWith('static/');

export async function uploadBuild(store: Store, build: Build): Promise<void> {
  const folder = `${releaseFolder(build)}/`;
  const files = [...build.files];
  await uploadMissing(
    store,
    folder,
    files.map(([path, bytes]) => [folder + path, bytes]),
  );
  if (build.kind === 'shell') {
    await uploadMissing(
      store,
      'static/',
      files.filter(([path]) => isHashed(path)),
    );
  }
}

/** Git may change line endings, and a release's files would then fail their hashes. */
export async function keepBytesInGit(store: Store): Promise<void> {
  if (isBucket(store.address)) return;
  for (const folder of ['static', 'remotes', 'shell']) {
    const path = `${folder}/.gitattributes`;
    if (!(await store.read(path))) await store.write(path, Buffer.from('* -text\n'));
  }
}

/** A file that is already there is left alone: its path holds its content's hash. */
async function uploadMissing(
  store: Store,
  folder: string,
  files: [string, Uint8Array][],
): Promise<void> {
  const present = new Set((await store.list(folder)).map(({ path }) => path));
  const missing = files.filter(([path]) => !present.has(path));
  await eachAtOnce(missing, ([path, bytes]) => store.write(path, bytes));
  // A bucket cannot choose a file by what a browser accepts, and nothing is served from shell/.
  if (isBucket(store.address) || !isImmutable(`/${folder}`)) return;
  await eachAtOnce(files, async ([path, bytes]) => {
    if (!wantsCopy(path, bytes) || present.has(copyPath(path))) return;
    await store.write(copyPath(path), await compress(bytes));
  });
}

export async function downloadFiles(
  store: Store,
  release: Pick<Release, 'name' | 'id'>,
  isWanted: (path: string) => boolean = () => true,
): Promise<Files> {
  const folder = `${releaseFolder(release)}/`;
  const paths = (await store.list(folder)).map(({ path }) => path.slice(folder.length));
  const files: Files = new Map();
  await eachAtOnce(
    paths.filter((path) => isWanted(path) && !isCopy(path)),
    async (path) => {
      const file = await store.read(folder + path);
      if (file) files.set(path, file.bytes);
    },
  );
  return files;
}

/** The build that a site keeps as a release, if it is still whole. */
export async function downloadBuild(store: Store, release: Release): Promise<Build> {
  const damaged = (why: string): CodedError =>
    new CodedError('bad_release', `${nameRelease(release)} cannot be used: ${why}`);
  const stored = await downloadFiles(store, release);
  const files = [stored, new Map([...stored].filter(([path]) => !STRAY_FILE.test(path)))].find(
    (each) => hashFiles(each) === release.id,
  );
  if (!files) {
    throw damaged(
      `its files in ${store.address} are missing or have changed. Publish it again, or choose another with --release.`,
    );
  }
  return readBuildFrom(release.name, files).catch((cause: unknown) => {
    throw damaged(errorMessage(cause));
  });
}

export async function readBuildFrom(name: string, files: Files): Promise<Build> {
  const dir = await mkdtemp(join(tmpdir(), 'bananas-build-'));
  try {
    await eachAtOnce(files, async ([path, bytes]) => {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await writeFile(join(dir, path), bytes);
    });
    return await readBuild(name, dir);
  } finally {
    await rm(dir, { recursive: true });
  }
}
