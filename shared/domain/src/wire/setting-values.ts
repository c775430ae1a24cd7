import * as v from 'valibot';
import { parseDecimal } from '../money/amount';

/* A setting is text in the server's environment. These read the usual kinds. */

export const List = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[\s,]+/).filter(Boolean)),
);
export const Count = v.pipe(
  v.string(),
  v.regex(/^\d{1,9}$/, 'must be a whole number'),
  v.toNumber(),
);
export const PositiveCount = v.pipe(Count, v.minValue(1, 'must be at least 1'));
export const Amount = v.pipe(
  v.string(),
  v.transform((text) => parseDecimal(text) ?? null),
  v.bigint('must be an amount of BANANAS, such as 1000.5'),
);

export const Hours = v.pipe(v.string(), v.regex(/^\d+(\.\d+)?$/, 'must be a number'), v.toNumber());
