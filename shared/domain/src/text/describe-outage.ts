/**
 * Why a service gave no usable answer, for a person. `service` starts the sentence, and `status` is
 * that of its HTTP answer, if one came.
 */
export function describeOutage(service: string, status: number | undefined): string {
  if (status === undefined)
    return `${service} cannot be reached. Check your connection and try again.`;
  if (status === 402) return `${service} is over its usage limit. Try again later.`;
  if (status === 429) return `${service} is busy. Try again in a minute.`;
  if (status === 408 || status === 504) return `${service} is taking too long. Try again shortly.`;
  return `${service} is not working just now. Try again shortly.`;
}
