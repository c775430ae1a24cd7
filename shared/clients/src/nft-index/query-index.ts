import * as v from 'valibot';
import type { Connection } from '../connection';
import { request, type Query } from '../request';

/** The most assets that an index gives in one reply. */
export const MAX_PAGE_SIZE = 1000;
/** Every host gives this many. Some refuse a higher limit with 400, or cut the page short. */
export const SAFE_PAGE_SIZE = 100;

/** Calls `/atomicassets/v1/{route}` and unwraps the reply's `data`. */
export async function queryIndex<T>(
  index: Connection,
  route: string,
  query: Query,
  data: v.GenericSchema<unknown, T>,
): Promise<T> {
  const answer = v.object({ success: v.literal(true), data });
  return (await request(index, { path: `/atomicassets/v1/${route}`, query, answer })).data;
}
