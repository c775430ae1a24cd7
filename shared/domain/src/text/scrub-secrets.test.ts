import { expect, test } from 'vitest';
import { scrubSecrets } from './scrub-secrets';

test.each([
  ['bad eyJhbGciOi.eyJzdWIi.c2ln given', 'bad [redacted] given'],
  [`signed with PVT_K1_${'a'.repeat(49)}`, 'signed with [redacted]'],
  ['Authorization: Bearer short', 'Authorization: Bearer [redacted]'],
  ['/x?apikey=short&page=2', '/x?apikey=[redacted]&page=2'],
  ['{"password": "short"}', '{"password": "[redacted]"}'],
  ['Token BANANAS not found on bananastoken', 'Token BANANAS not found on bananastoken'],
])('%s becomes %s', (text, scrubbed) => {
  expect(scrubSecrets(text)).toBe(scrubbed);
});
