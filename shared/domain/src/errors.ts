/**
 * An error with a sentence for a person and a snake_case `code` for a program.
 * Each remote bundles its own copy of this class, so test `errorCode`, never `instanceof`.
 */
export class CodedError extends Error {
  readonly code: string;
  /** The HTTP status that it came with, or should be answered with. */
  readonly status: number | undefined;

  constructor(code: string, message: string, options: { status?: number; cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.status = options.status;
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string'
    ? error.code
    : undefined;
}

export function errorStatus(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number'
    ? error.status
    : undefined;
}

/** Whether it came with a status that a later try may not get: a timeout, a rate limit or a 5xx. */
export function hasTransientStatus(error: unknown): boolean {
  const status = errorStatus(error) ?? 0;
  return status === 408 || status === 429 || status >= 500;
}

export function errorMessage(error: unknown, fallback = 'Something went wrong'): string {
  return error instanceof Error && error.message ? error.message : fallback;
}
