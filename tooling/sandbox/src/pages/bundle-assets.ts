import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

async function bundle(source: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(source, import.meta.url))],
    bundle: true,
    write: false,
    loader: { '.woff2': 'dataurl' },
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** The pages' script and styles. An installed package has this call's result in its place. */
export async function bundleAssets(): Promise<{ js: string; css: string }> {
  return { js: await bundle('browser/page.ts'), css: await bundle('browser/page.css') };
}
