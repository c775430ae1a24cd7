import type { ServerFile } from './server-files';

/** For a bundler, which cannot look in folders: source that gathers these files in `code`. */
export function serverCodeSource(folders: Record<string, ServerFile[]>): string {
  const imports: string[] = [];
  const entries = Object.entries(folders).map(([folder, files]) => {
    const parts = files.map(({ name, path }) => {
      const local = `part${imports.length}`;
      imports.push(`import ${local} from ${JSON.stringify(path)};`);
      return `${JSON.stringify(name)}: ${local}`;
    });
    return `${folder}: { ${parts.join(', ')} }`;
  });
  return `${imports.join('\n')}\nconst code = { ${entries.join(', ')} };\n`;
}
