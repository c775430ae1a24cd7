import type { Connection } from '../connection';
import { getIndexPosition } from './get-index-position';

/** The last block that the host has indexed. */
export async function getIndexedBlock(index: Connection): Promise<number> {
  return (await getIndexPosition(index)).indexed;
}
