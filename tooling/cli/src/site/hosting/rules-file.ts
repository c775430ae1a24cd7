const GENERATED = '# Generated from config.json by the bananas command, which overwrites edits.';

export const RULE_FILES = ['_headers', '_redirects', 'nginx.conf'];

export function rulesFile(lines: readonly string[]): string {
  return [GENERATED, ...lines, ''].join('\n');
}
