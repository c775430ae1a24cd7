import { type Module, SourceTextModule } from 'node:vm';
import { type Files, textOf } from '../read-build';
import { ORIGIN, type Page } from './open-page';

/** Runs an ES module in the page, for its exports. happy-dom's parser misreads minified ones. */
export async function importModule(
  { window, missing }: Page,
  files: Files,
  entryUrl: string,
): Promise<unknown> {
  const modules = new Map<string, Module>();

  function find(specifier: string, from: string): Module {
    const url = new URL(specifier, from).href;
    const known = modules.get(url);
    if (known) return known;
    const path = url.replace(`${ORIGIN}/`, '');
    if (!files.has(path)) {
      missing.push(url.replace(ORIGIN, ''));
      throw new Error(`${url} is missing`);
    }
    const module = new SourceTextModule(textOf(files, path), {
      context: window,
      identifier: url,
      initializeImportMeta: (meta) => Object.assign(meta, { url }),
      importModuleDynamically: (wanted) => run(find(wanted, url)),
    });
    modules.set(url, module);
    return module;
  }

  // One at a time, since two imports may share a module, which can be linked only once.
  let linking: Promise<unknown> = Promise.resolve();
  async function run(module: Module): Promise<Module> {
    const link = async (): Promise<void> => {
      if (module.status !== 'unlinked') return;
      await module.link((wanted, importer) => find(wanted, importer.identifier));
    };
    await (linking = linking.then(link, link));
    await module.evaluate();
    return module;
  }

  return (await run(find(entryUrl, ORIGIN))).namespace;
}
