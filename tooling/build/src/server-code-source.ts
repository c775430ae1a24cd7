import type { ServerFile } from './server-files';

/** A feature's files by folder. Any other entry is copied as it is. */
type FeatureFiles = Record<string, ServerFile[] | boolean>;

/** For a bundler, which cannot look in folders: source that gathers these features' files in `code`. */
export function serverCodeSource(features: Record<string, FeatureFiles>): string {
  const imports: string[] = [];
  function gather(files: ServerFile[]): string {
    const parts = files.map(({ name, path }) => {
      const local = `part${imports.length}`;
      imports.push(`import ${local} from ${JSON.stringify(path)};`);
      return `${JSON.stringify(name)}: ${local}`;
    });
    return `{ ${parts.join(', ')} }`;
  }
  const entries = Object.entries(features).map(([feature, folders]) => {
    const parts = Object.entries(folders).map(
      ([folder, files]) => `${folder}: ${typeof files === 'boolean' ? files : gather(files)}`,
    );
    return `${JSON.stringify(feature)}: { ${parts.join(', ')} }`;
  });
  return `${imports.join('\n')}\nconst code = { ${entries.join(', ')} };\n`;
}
