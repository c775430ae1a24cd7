import { CodedError } from '@bananas/domain/errors';

/** A query's values. Those of a POST's body count only if they are strings. */
export type Parameters = Readonly<Record<string, string>>;

export function indexError(status: number, message: string): CodedError {
  return new CodedError('index_error', message, { status });
}

function invalid(key: string): CodedError {
  return indexError(400, `Invalid value for parameter ${key}`);
}

export function integer(parameters: Parameters, key: string, max = Infinity): number | undefined {
  const text = parameters[key];
  if (!text) return undefined;
  if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > max) throw invalid(key);
  return Number(text);
}

export function choice<T extends string>(
  parameters: Parameters,
  key: string,
  allowed: readonly T[],
): T | undefined {
  const found = allowed.find((each) => each === parameters[key]);
  if (parameters[key] && !found) throw invalid(key);
  return found;
}

/** Tests a value against a list separated by commas. With no list, everything passes. */
export function oneOf(list: string | undefined): (value: string | number | null) => boolean {
  const allowed = list ? new Set(list.split(',')) : undefined;
  return (value) => !allowed || allowed.has(String(value));
}

/** `lower_bound` is inclusive; `upper_bound`, `after` and `before` are exclusive. */
export function bounds(parameters: Parameters): (id: number, time: number) => boolean {
  const lower = integer(parameters, 'lower_bound') ?? 0;
  const upper = integer(parameters, 'upper_bound') ?? Infinity;
  const after = integer(parameters, 'after') ?? 0;
  const before = integer(parameters, 'before') ?? Infinity;
  return (id, time) => id >= lower && id < upper && time > after && time < before;
}

export function isAscending(parameters: Parameters): boolean {
  return choice(parameters, 'order', ['asc', 'desc']) === 'asc';
}

export function pageRange(parameters: Parameters, maxLimit: number): [start: number, end: number] {
  const limit = integer(parameters, 'limit', maxLimit) ?? 100;
  const page = integer(parameters, 'page') ?? 1;
  return [(page - 1) * limit, page * limit];
}

export function pageOf<T>(rows: readonly T[], parameters: Parameters, maxLimit: number): T[] {
  return rows.slice(...pageRange(parameters, maxLimit));
}
