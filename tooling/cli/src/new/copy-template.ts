import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const TEMPLATES_DIR = join(import.meta.dirname, '../../templates');
/** Keeps the linter, the compiler and the test runner away from the files. */
const SUFFIX = '.template';

export type Values = Readonly<Record<string, string>>;

/** The spellings of `fruit-shop` that the templates use. */
export function spellings(name: string): Values {
  const words = name.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return { name, title: words.join(' '), pascal: words.join(''), snake: name.replaceAll('-', '_') };
}

/** Copies a folder of `templates`, with each `__key__` in a path or a text replaced by its value. */
export async function copyTemplate(
  template: string,
  dir: string,
  values: Values,
  edit = (text: string): string => text,
): Promise<void> {
  const fill = (text: string): string =>
    text.replaceAll(/__([a-zA-Z]+)__/g, (placeholder, key: string) => {
      const value = values[key];
      if (value === undefined) throw new Error(`The template has no value for ${placeholder}.`);
      return value;
    });
  const source = join(TEMPLATES_DIR, template);
  const files = await readdir(source, { recursive: true });
  for (const file of files.filter((path) => path.endsWith(SUFFIX))) {
    const target = join(dir, fill(file.slice(0, -SUFFIX.length)));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, edit(fill(await readFile(join(source, file), 'utf8'))));
  }
}
