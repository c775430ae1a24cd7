import { readdirSync } from 'node:fs';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { expect, test } from 'vitest';
import { createProgram } from '../program/commands';
import { commandsPage } from './commands-page';
import { errorsPage, findErrorCodes } from './errors-page';
import { settingsPage } from './settings-page';
import { readSources } from './sources';

test.each([
  ['commands', () => commandsPage(createProgram())],
  ['errors', errorsPage],
  ['settings', settingsPage],
])('docs/reference/%s.md is what "npm run docs" writes', async (name, write) => {
  await expect(await write()).toMatchFileSnapshot(`../../../../docs/reference/${name}.md`);
});

test('an error code is found with its status and sentence, however it is thrown', () => {
  const source = [
    "throw new Refusal(409, 'locked', `Locked for ${left(at)}. ` + 'Wait.');",
    "const message = 'Too late.';",
    "throw new Refusal(\n410,\n'expired',\nmessage,\n);",
    'function refuse(code: string, text: string) { return new Refusal(400, code, text); }',
    "refuse('unsigned', 'Not signed.');",
    "refuse('unknown', explain(error));",
  ].join('\n');
  expect(findErrorCodes(source)).toEqual([
    { name: 'locked', status: '409', says: 'Locked for …. Wait.' },
    { name: 'expired', status: '410', says: 'Too late.' },
    { name: 'unsigned', status: '400', says: 'Not signed.' },
    { name: 'unknown', status: '400', says: '' },
  ]);
});

test('no error code is put together from parts, so each can be found', () => {
  const servers = readSources('shared/backend/src').concat(
    readdirSync(`${WORKSPACE_DIR}/remotes`).flatMap((name) =>
      readSources(`remotes/${name}/server`),
    ),
  );
  expect(servers.join('\n').match(/Refusal\(\s*\d+,\s*`[^`]*`/g)).toBeNull();
});
