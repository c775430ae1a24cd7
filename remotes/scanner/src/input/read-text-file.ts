import { CodedError } from '@bananas/domain/errors';

const MAX_MEGABYTES = 10;

/** Excel's "Unicode Text" is UTF-16, and says so in its first two bytes. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new CodedError('file_too_large', `${file.name} is larger than ${MAX_MEGABYTES} MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0\0')) {
    throw new CodedError('not_text', `${file.name} is not a text file. Save it as CSV first.`);
  }
  return text;
}
