import * as v from 'valibot';

/* A browser may refuse storage, or have none left, and the site works without it. */

export function readStored<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
