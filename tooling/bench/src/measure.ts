/** One row of the report. Lower is better. */
export interface Measure {
  name: string;
  value: number;
  /** Left out for a figure that is only reported; those stay out of `bench-results.json`. */
  target?: number;
  /** What the value was worked out from, such as `1,210 ms against 1,150 ms`. */
  detail?: string;
}

export function withUnit(value: number, unit: string): string {
  const digits = value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return `${value.toLocaleString('en-US', digits)} ${unit}`.trim();
}

/** `value` as a multiple of `baseline`, with both shown. */
export function ratio(
  value: number,
  baseline: number,
  unit: string,
): Pick<Measure, 'value' | 'detail'> {
  const detail = `${withUnit(value, unit)} against ${withUnit(baseline, unit)}`;
  return { value: value / baseline, detail };
}
