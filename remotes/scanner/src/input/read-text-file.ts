import { CodedError } from '@bananas/domain/errors';

const MAX_MEGABYTES = 10;

export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new CodedError('file_too_large', `${file.name} is larger than ${MAX_MEGABYTES} MB.`);
  }
  const { fileText } = await import('@bananas/domain/tables/file-text');
  return fileText(new Uint8Array(await file.arrayBuffer()), file.name);
}
