import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readSecretsFile } from './read-secrets';

const folder = await mkdtemp(join(tmpdir(), 'bananas-secrets-'));
afterAll(() => rm(folder, { recursive: true }));

const PLAIN = `A=one\nEMPTY=\nB='{"pass":1}'\n`;

test.each([
  ['plain', PLAIN],
  ['with lines of spaces and tabs', `  \nA=one\n \t \nEMPTY= \n   \nB='{"pass":1}'`],
  ['indented, with comments', `  # a=b\n  export A = one # why\n\tB={"pass":1}\n`],
  ['by Notepad', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['by PowerShell', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
])('a secrets file reads alike when saved %s', async (_, content) => {
  const file = join(folder, 'secrets.env');
  await writeFile(file, content);
  expect(await readSecretsFile(file)).toEqual({ A: 'one', B: '{"pass":1}' });
});
