import { cleanText } from './clean-text';
import { isAccountName } from '../wire/values';

export type TypedAccount =
  | { account: string; problem?: undefined }
  | { account?: undefined; problem: string };

const WRAPPING = /^[\s@"'`“”‘’]+|[\s,;"'`“”‘’]+$/g;
/** Explorers and markets end a profile's path with the account. */
const PROFILE_LINK = /^[^\s?#]+\/([^/?#]+)\/?(?:[?#].*)?$/;
const LONGEST_INPUT = 500;

/** Reads an account as people type or paste it: in capitals, in quotes, as `@name` or a link. */
export function readTypedAccount(text: string): TypedAccount {
  const typed = cleanText(text.trim().slice(0, LONGEST_INPUT)).replace(WRAPPING, '').toLowerCase();
  if (!typed) return { problem: 'Enter a wallet account.' };
  const account = PROFILE_LINK.exec(typed)?.[1] ?? typed;
  return isAccountName(account)
    ? { account }
    : { problem: `"${account}" is not a WAX account. A name has up to 12 of a-z, 1-5 and dots.` };
}
