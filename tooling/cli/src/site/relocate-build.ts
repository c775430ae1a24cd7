import { posix } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import * as v from 'valibot';
import { parseJson } from '../read-json';
import { type Build, type Files, textOf } from './read-build';
import { toJson } from './read-site';
import { readBuildFrom } from './release-files';

const MANIFEST = 'mf-manifest.json';
const Manifest = v.looseObject({ metaData: v.looseObject({ publicPath: v.optional(v.string()) }) });

/**
 * A release is served from a folder that its build could not know. A build with a fixed public path
 * (Rsbuild's default is "/") is given one that follows its entry, as `assetPrefix: 'auto'` would.
 */
export async function relocateBuild(build: Build): Promise<Build> {
  const manifestFile = build.files.get(MANIFEST);
  if (build.kind === 'shell' || !manifestFile) return build;
  const manifest = parseJson(MANIFEST, manifestFile, Manifest);
  const { publicPath = 'auto' } = manifest.metaData;
  if (publicPath === 'auto') return build;

  const { entry, federation } = build.manifest;
  // With brackets, because the package's bundler rewrites the dotted form even inside a string.
  const ownUrl = federation.type === 'module' ? 'import.meta["url"]' : 'document.currentScript.src';
  const root = `new URL(${JSON.stringify(wayToRoot(entry))},${ownUrl}).href`;
  const script = textOf(build.files, entry);
  // Webpack and Rspack keep it in `__webpack_require__.p`, whose first part minifying may rename.
  const moved = script.replaceAll(/(\.p\s*=\s*)(["'`])(.*?)\2/g, (whole, left: string, _, value) =>
    value === publicPath ? left + root : whole,
  );
  // An entry that does not name the path finds its files some other way, which the trial start tests.
  if (moved === script) return build;
  if (!publicPath.endsWith('/') && publicPath !== '') {
    throw new CodedError(
      'bad_build',
      `The build's publicPath "${publicPath}" is no folder. Set it to "auto".`,
    );
  }

  const files: Files = new Map(build.files);
  files.set(entry, Buffer.from(moved));
  files.set(
    MANIFEST,
    toJson({ ...manifest, metaData: { ...manifest.metaData, publicPath: 'auto' } }),
  );
  for (const path of files.keys()) {
    if (path.endsWith('.css')) files.set(path, relocateStyles(files, path, publicPath));
  }
  return readBuildFrom(build.name, files);
}

function wayToRoot(path: string): string {
  return `${posix.relative(`/${posix.dirname(path)}`, '/') || '.'}/`;
}

function relocateStyles(files: Files, path: string, publicPath: string): Buffer {
  const css = textOf(files, path).replaceAll(
    /(url\(\s*["']?)([^"')?#\s]+)/g,
    (whole, left: string, url: string) => {
      const file = url.slice(publicPath.length);
      return url.startsWith(publicPath) && files.has(file) ? left + wayToRoot(path) + file : whole;
    },
  );
  return Buffer.from(css);
}
