import { CodedError } from '@bananas/domain/errors';
import { DAY_SECONDS } from '@bananas/domain/staking-rules';

export type DateOrder = 'dmy' | 'mdy';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const TIME =
  /(?:T|,?\s+)(\d{1,2}):(\d{2})(?::(\d{2})(?:[.,]\d+)?)?\s*([ap]m)?\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d{2}):?(\d{2})?)?$/i;
/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_DAYS_TO_1970 = 25_569;
/** WAX is younger than this, so an earlier time was misread or left at a default. */
const EARLIEST = Date.UTC(2019, 0) / 1000;

function unreadable(text: string): CodedError {
  return new CodedError('bad_time', `"${text}" is not a time. Write it as 2026-01-31 18:00:00.`);
}

function fromNumber(text: string): number | undefined {
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    return Math.round((Number(text.replace(',', '.')) - SPREADSHEET_DAYS_TO_1970) * DAY_SECONDS);
  }
  const [, seconds] = /^(\d{10})(?:\d{3}|\.\d+)?$/.exec(text) ?? [];
  return seconds ? Number(seconds) : undefined;
}

/** Year, month and day. */
function readDate(text: string, order: DateOrder | undefined): number[] {
  const parts = text.replace(/^(\d{4})(\d{2})(\d{2})$/, '$1-$2-$3').match(/\d+|[a-z]{3,}/gi) ?? [];
  if (parts.length !== 3) return [];
  const named = parts.findIndex((part) => /\D/.test(part));
  const [first = NaN, second = NaN, third = NaN] = parts.map((part, place) =>
    place === named ? MONTHS.indexOf(part.slice(0, 3).toLowerCase()) + 1 : Number(part),
  );
  if (first > 31) return [first, second, third];

  const year = third < 100 ? 2000 + third : third;
  if (named >= 0) return named === 0 ? [year, first, second] : [year, second, first];
  if (!order && first <= 12 && second <= 12 && first !== second) {
    const message = `"${text}" could be day first or month first. Say which with --date-order dmy or mdy.`;
    throw new CodedError('ambiguous_date', message);
  }
  return (order ? order === 'dmy' : first > 12) ? [year, second, first] : [year, first, second];
}

function fromCalendar(text: string, order: DateOrder | undefined): number | undefined {
  const [
    clock = '',
    hour = '0',
    minute = '0',
    second = '0',
    half,
    sign,
    zoneHours = '0',
    zoneMinutes = '0',
  ] = TIME.exec(text) ?? [];
  const [year = NaN, month = NaN, day = NaN] = readDate(
    text.slice(0, text.length - clock.length),
    order,
  );
  const hours = half ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour;

  const time = new Date(Date.UTC(year, month - 1, day, hours, +minute, +second));
  // A date that does not exist rolls over into another.
  const exists =
    time.getUTCMonth() === month - 1 && time.getUTCDate() === day && +minute < 60 && +second < 60;
  const zone = (sign === '-' ? -1 : 1) * (+zoneHours * 3600 + +zoneMinutes * 60);
  return exists ? time.getTime() / 1000 - zone : undefined;
}

/** Whole seconds since 1970. A time without a zone is UTC. */
export function readTime(text: string, order?: DateOrder): number {
  const seconds = fromNumber(text) ?? fromCalendar(text, order);
  if (seconds === undefined || seconds < EARLIEST) throw unreadable(text);
  return seconds;
}
