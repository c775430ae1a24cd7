export const GENERATED = 'This page is generated from the code. `npm run docs` writes it again.';

export const code = (text: string): string => `\`${text}\``;

/** Outside code, Markdown would take `<app>` for a tag and hide it. */
const escapeCell = (text: string): string =>
  text.replaceAll(/`[^`]*`|</g, (hit) => (hit === '<' ? '&lt;' : hit)).replaceAll('|', '\\|');

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
    .join('\n');
}

export const page = (blocks: readonly string[]): string => `${blocks.join('\n\n')}\n`;
