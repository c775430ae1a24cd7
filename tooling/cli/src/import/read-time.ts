import { DateTime } from 'luxon';
import { CodedError } from '@bananas/domain/errors';
import { DAY_SECONDS } from '@bananas/domain/time';

export type DateOrder = 'dmy' | 'mdy';

const IN_UTC = { zone: 'utc', locale: 'en-US' };
const SPREADSHEET_DAY_ZERO = DateTime.utc(1899, 12, 30);
/** WAX is younger than this, so an earlier time was misread or left at a default. */
const EARLIEST = DateTime.utc(2019);

/** A date, then perhaps a time of day, AM or PM, and an offset. */
const PARTS =
  /^(.*?)(?:(?:T|,?\s+)(\d{1,2}:\d\d)(?:(:\d\d)(?:[.,]\d+)?)?\s*([ap]m)?\s*(?:Z|UTC|GMT)?\s*([+-]\d\d:?(?:\d\d)?)?)?$/i;
const PLAIN_DATES = ['yyyy M d', 'yyyyMMdd', 'yyyy MMM d', 'd MMM yy', 'MMM d yy'];
const ORDERED_DATES = { dmy: 'd M yy', mdy: 'M d yy' };

function fromNumber(text: string): DateTime | undefined {
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round(Number(text.replace(',', '.')) * DAY_SECONDS);
    return SPREADSHEET_DAY_ZERO.plus({ seconds });
  }
  const [, seconds] = /^(\d{10})(?:\d{3}|\.\d+)?$/.exec(text) ?? [];
  return seconds ? DateTime.fromSeconds(Number(seconds)) : undefined;
}

function fromCalendar(text: string, order: DateOrder | undefined): DateTime | undefined {
  const [, date = '', clock = '0:00', seconds = ':00', half, offset = '+00'] =
    PARTS.exec(text) ?? [];
  // Whatever separates the date's parts becomes a space, and a month keeps three letters.
  const words = date.match(/\d+|(?<![a-z])[a-z]{3}/gi) ?? [];
  const plain = [...words, clock + seconds + (half ?? ''), offset.replace(':', '')].join(' ');
  const read = (format: string): DateTime =>
    DateTime.fromFormat(plain, `${format} ${half ? 'h:mm:ssa' : 'H:mm:ss'} ZZZ`, IN_UTC);

  for (const format of PLAIN_DATES) {
    const time = read(format);
    if (time.isValid) return time;
  }
  const formats = order ? [ORDERED_DATES[order]] : Object.values(ORDERED_DATES);
  const [first, second] = formats.map(read).filter(({ isValid }) => isValid);
  if (!first || !second || first.equals(second)) return first;
  const message = `"${text}" could be day first or month first. Say which with --date-order dmy or mdy.`;
  throw new CodedError('ambiguous_date', message);
}

/** Whole seconds since 1970. A time without a zone is UTC. */
export function readTime(text: string, order?: DateOrder): number {
  const time = fromNumber(text) ?? fromCalendar(text, order);
  if (time && time >= EARLIEST) return time.toUnixInteger();
  throw new CodedError('bad_time', `"${text}" is not a time. Write it as 2026-01-31 18:00:00.`);
}
