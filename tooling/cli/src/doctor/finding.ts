import { errorMessage } from '@bananas/domain/errors';

export interface Finding {
  /** A warning is something that works today and soon may not. */
  level: 'ok' | 'warn' | 'fail';
  text: string;
  remedy?: string;
}

export const SIGN_WITH_INIT =
  'Run "bananas init" beside the secrets, for a request to sign. Or run:';

export function ok(text: string): Finding {
  return { level: 'ok', text };
}

export function warn(text: string, remedy: string): Finding {
  return { level: 'warn', text, remedy };
}

export function fail(text: string, remedy: string): Finding {
  return { level: 'fail', text, remedy };
}

/** A check that cannot be made has failed, and the others still run. */
export async function attempt(
  subject: string,
  remedy: string,
  check: () => Promise<Finding | Finding[]>,
): Promise<Finding[]> {
  try {
    return [await check()].flat();
  } catch (error) {
    return [fail(`${subject} could not be checked: ${errorMessage(error)}`, remedy)];
  }
}
