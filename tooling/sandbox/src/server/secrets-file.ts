import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** In a form that `--secrets`, `node --env-file` and a shell all read alike. */
function toLine([name, value]: [string, string]): string {
  if (/^[\w.,:/@%+=-]*$/.test(value)) return `${name}=${value}\n`;
  return value.includes("'") ? `${name}="${value}"\n` : `${name}='${value}'\n`;
}

/** Writes `secrets.env`, and gives the call that removes it: its ports are this start's. */
export async function writeSecretsFile(
  stateDir: string,
  settings: Readonly<Record<string, string>>,
): Promise<() => Promise<void>> {
  const file = join(stateDir, 'secrets.env');
  const heading = '# For --secrets, while this sandbox is up. Each start writes it again.\n';
  await writeFile(file, heading + Object.entries(settings).map(toLine).join(''), { mode: 0o600 });
  return () => rm(file, { force: true });
}
