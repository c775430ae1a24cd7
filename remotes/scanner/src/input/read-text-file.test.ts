import { expect, test } from 'vitest';
import { readTextFile } from './read-text-file';

test('reads the UTF-16 that Excel saves', async () => {
  const file = new File([Buffer.from('\uFEFF1099511627776', 'utf16le')], 'ids.txt');
  expect(await readTextFile(file)).toBe('1099511627776');
});

test('asks for CSV when given a workbook', async () => {
  const file = new File(['PK\x03\x04\x14\0\0\0'], 'ids.xlsx');
  await expect(readTextFile(file)).rejects.toThrow('ids.xlsx is not a text file. Save it as CSV');
});
