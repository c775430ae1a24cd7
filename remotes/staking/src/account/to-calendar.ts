import ical from 'ical-generator';
import { type ComingEvent, describeEvent } from './coming-events';

const EVENT_MS = 15 * 60_000;
/** Seconds since then fit the format's 32 bits until 2094. */
const SEQUENCE_START = Date.UTC(2026, 0);

/** The events as an iCalendar file's text. */
export function toCalendar(account: string, events: readonly ComingEvent[], site: URL): string {
  // A calendar replaces an event only with one of a higher number.
  const sequence = Math.max(Math.floor((Date.now() - SEQUENCE_START) / 1000), 1);
  return ical({
    name: `Bananas: ${account}`,
    prodId: { company: 'Bananas', product: 'staking' },
    events: events.map((event) => {
      const { title, detail } = describeEvent(event);
      return {
        id: `${event.id}-${account}@${site.host}`,
        sequence,
        start: new Date(event.at * 1000),
        end: new Date(event.at * 1000 + EVENT_MS),
        summary: `Bananas: ${title}`,
        description: detail,
        url: new URL('/stake', site).href,
      };
    }),
  }).toString();
}
