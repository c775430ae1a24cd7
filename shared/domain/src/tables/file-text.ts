import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { CodedError } from '../errors';

/** A workbook or another binary file is refused by name. */
export function fileText(bytes: Uint8Array, fileName: string): string {
  const text = legacyHookDecode(bytes);
  if (!text.includes('\0\0')) return text;
  throw new CodedError('not_text', `${fileName} is not a text file. Save it as CSV first.`);
}
