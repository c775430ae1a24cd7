import { errorMessage } from '@bananas/domain/errors';

export interface Finding {
  /** A warning is something that works today and soon may not. */
  level: 'ok' | 'warn' | 'fail';
  text: string;
  mend?: string;
}

export function ok(text: string): Finding {
  return { level: 'ok', text };
}

export function warn(text: string, mend: string): Finding {
  return { level: 'warn', text, mend };
}

export function fail(text: string, mend: string): Finding {
  return { level: 'fail', text, mend };
}

/** A check that cannot be made has failed, and the others still run. */
export async function attempt(
  subject: string,
  mend: string,
  check: () => Promise<Finding | Finding[]>,
): Promise<Finding[]> {
  try {
    return [await check()].flat();
  } catch (error) {
    return [fail(`${subject} could not be checked: ${errorMessage(error)}`, mend)];
  }
}
