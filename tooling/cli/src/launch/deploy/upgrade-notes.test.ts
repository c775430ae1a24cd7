import { expect, test } from 'vitest';
import { upgradeNotes } from './upgrade-notes';

const section = (version: string) => `## ${version}

### If you run a game

| Change | Do |
| ------ | -- |
| New in ${version} | Read \`it\` |

### If you call the functions

| Change | Do |
| ------ | -- |
| Other  | No |
`;
const CHANGELOG = `# Changelog\n\n## 2.11.0\n\nNo steps.\n\n${['2.10.0', '2.2.0', '2.1.0'].map(section).join('\n')}`;

test.each(['\n', '\r\n'])(
  "it gives the owner's steps since a version, oldest first (%j)",
  (end) => {
    expect(upgradeNotes(CHANGELOG.replaceAll('\n', end), '2.1.0')).toEqual(
      ['2.2.0', '2.10.0'].flatMap((version) => [
        `What ${version} changes:`,
        `- New in ${version}.\n  To do: Read \`it\`.`,
      ]),
    );
  },
);
