import ical from 'ical-generator';
import { type ComingEvent, describeEvent } from './coming-events';

const EVENT_MS = 15 * 60_000;

/** The events as an iCalendar file's text. */
export function toCalendar(account: string, events: readonly ComingEvent[], site: URL): string {
  return ical({
    name: `Bananas: ${account}`,
    prodId: { company: 'Bananas', product: 'staking' },
    events: events.map((event) => {
      const { title, detail } = describeEvent(event);
      return {
        id: `${event.id}-${account}@${site.host}`,
        start: new Date(event.at * 1000),
        end: new Date(event.at * 1000 + EVENT_MS),
        summary: `Bananas: ${title}`,
        description: detail,
        url: new URL('/stake', site).href,
      };
    }),
  }).toString();
}
