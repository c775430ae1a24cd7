import { expect, test } from 'vitest';
import { readTypedAccount } from './typed-account';

test.each([
  '  PEEL.WAM\n',
  '"@peel.wam",',
  '\u200Bpeel.wam\u00A0',
  'https://explorer.test/account/peel.wam/?next=/home#tokens',
])('reads %j', (text) => {
  expect(readTypedAccount(text)).toEqual({ account: 'peel.wam' });
});

test.each(['peel wam', 'peel6', 'thirteenchars'])('names %j as no account', (text) => {
  expect(readTypedAccount(text).problem).toContain(`"${text}" is not a WAX account`);
});
