import { CodedError } from './errors';

/** Excel's "Unicode Text" is UTF-16, and says so in its first two bytes. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export function decodeText(bytes: Uint8Array, fileName: string): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0\0')) {
    throw new CodedError('not_text', `${fileName} is not a text file. Save it as CSV first.`);
  }
  return text;
}
