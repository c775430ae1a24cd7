import { useActivity } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Spinner } from '@bananas/ui/feedback/spinner';
import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { loadLater, useLater } from '../later/load-later';

/** Its dialog has come long before the press: it is most wanted when the network is down. */
export function ActivityButton(): ReactNode {
  const activity = useActivity();
  const [open, setOpen] = useState(false);
  const { later } = useLater();
  if (activity.length === 0) return null;

  function show(): void {
    setOpen(true);
    loadLater().catch(() => setOpen(false));
  }

  const pending = activity.filter(({ state }) => state === 'unconfirmed').length;
  return (
    <>
      <Button
        variant={pending > 0 ? 'primary' : 'secondary'}
        size="small"
        aria-haspopup="dialog"
        aria-label={pending > 0 ? `Activity: ${pending} pending` : 'Activity'}
        data-activity
        onClick={show}
      >
        {pending > 0 ? <Spinner /> : <ListChecks />}
        {pending > 0 && <span>{pending}</span>}
      </Button>
      {open && later && <later.ActivityDialog activity={activity} onClose={() => setOpen(false)} />}
    </>
  );
}
