import { formatDateTime, formatDuration } from '@bananas/domain/text/format-time';
import { DownloadButton } from '@bananas/ui/controls/download-button';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { CalendarClock, LockOpen, TrendingDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ClockOffset, useServerNow } from '../stakes/server-clock';
import { useTotals } from '../stakes/use-totals';
import { type ComingEvent, describeEvent } from './coming-events';
import styles from './events-card.module.css';
import { useComingEvents } from './use-coming-events';
import { type AccountStakes, WithStakes } from './with-stakes';

const EVENTS_SHOWN = 4;

function EventRow({ event, clock }: { event: ComingEvent; clock: ClockOffset }): ReactNode {
  const { title, detail } = describeEvent(event);
  const left = formatDuration(event.at - useServerNow(clock));
  return (
    <li>
      {event.kind === 'unlock' ? <LockOpen /> : <TrendingDown />}
      <div>
        <strong>{`${title} in ${left}`}</strong>
        <small>{`${formatDateTime(event.at * 1000)}. ${detail}`}</small>
      </div>
    </li>
  );
}

function Events({ account, list }: AccountStakes): ReactNode {
  const events = useComingEvents(list, useTotals(list));

  async function makeFile(): Promise<File> {
    const { toCalendar } = await import('./to-calendar');
    const text = toCalendar(account, events, new URL(location.href));
    return new File([text], `bananas-${account}.ics`, { type: 'text/calendar' });
  }

  if (events.length === 0) return <EmptyState title="No unlocks or halvings ahead" />;
  return (
    <>
      <ol className={styles.events} aria-label="Next unlocks and halvings">
        {events.slice(0, EVENTS_SHOWN).map((event) => (
          <EventRow key={event.id} event={event} clock={list.clock} />
        ))}
      </ol>
      <DownloadButton makeFile={makeFile}>Add to calendar (.ics)</DownloadButton>
    </>
  );
}

export function EventsCard(): ReactNode {
  return (
    <Card level={2} title="Unlocks and halvings" icon={<CalendarClock />}>
      <WithStakes>{(stakes) => <Events {...stakes} />}</WithStakes>
    </Card>
  );
}
