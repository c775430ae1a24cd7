import { KIT } from '@bananas/site/remote-list';
import { rspack, type RsbuildConfig } from '@rsbuild/core';
import { buildSync } from 'esbuild';
import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WORKSPACE_DIR } from './apps';
import { installedVersion } from './installed-version';

const KIT_FILE = 'shared/kit/src/index.ts';
const VALIBOT_FILE = join(WORKSPACE_DIR, 'shared/kit/src/valibot.ts');

interface Kit {
  /** Made of a hash of its code, so that two builds agree only if theirs is the same. */
  version: string;
  /** The files that it offers, without their extensions. */
  offered: Set<string>;
  /** Every file in it. */
  inside: Set<string>;
}

export function readKit(): Kit {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: WORKSPACE_DIR,
    entryPoints: [KIT_FILE],
    outdir: 'kit',
    bundle: true,
    format: 'esm',
    minify: true,
    external: ['react', 'lucide-react', '@tanstack/react-query'],
    loader: { '.svg': 'dataurl' },
    metafile: true,
    write: false,
  });
  const hash = createHash('sha256');
  hash.update(installedVersion(join(WORKSPACE_DIR, 'shared/ui'), 'lucide-react') ?? '');
  for (const { contents } of outputFiles) hash.update(contents);
  const absolute = (path: string): string => resolve(WORKSPACE_DIR, path);
  const offered = metafile.inputs[KIT_FILE]?.imports ?? [];
  return {
    version: `0.0.0-h${hash.digest('hex').slice(0, 12)}`,
    offered: new Set(offered.map(({ path }) => absolute(path).replace(/\.tsx?$/, ''))),
    inside: new Set(Object.keys(metafile.inputs).map(absolute)),
  };
}

function fileOf(request: string, context: string): string {
  const [, name, path] = /^@bananas\/(\w+)\/(.+)/.exec(request) ?? [];
  return name && path ? join(WORKSPACE_DIR, 'shared', name, 'src', path) : join(context, request);
}

/**
 * A remote takes the kit from the shell if that has the same version, and otherwise from a chunk of
 * its own. It offers its copy to nobody, so that no remote ever depends on another's files.
 */
export function shareKit(): RsbuildConfig {
  const { version, offered, inside } = readKit();
  const redirect = new rspack.NormalModuleReplacementPlugin(
    /^(\.|@bananas\/|valibot$)/,
    (found) => {
      const { request, context, contextInfo } = found;
      if (inside.has(contextInfo.issuer)) return;
      if (request === 'valibot') {
        // The query makes a module apart, or a remote's one extra function would bring all the kit's.
        found.request =
          contextInfo.issuer === VALIBOT_FILE
            ? `${fileURLToPath(import.meta.resolve('valibot'))}?own`
            : VALIBOT_FILE;
      } else if (offered.has(fileOf(request, context))) {
        found.request = KIT;
      }
    },
  );
  const consume = new rspack.sharing.ConsumeSharedPlugin({
    consumes: { [KIT]: { import: KIT, requiredVersion: version } },
    enhanced: true,
  });
  return {
    resolve: { alias: { [KIT]: join(WORKSPACE_DIR, KIT_FILE) } },
    tools: { rspack: { plugins: [redirect, consume] } },
  };
}
