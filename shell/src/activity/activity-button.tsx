import { useActivity } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Spinner } from '@bananas/ui/feedback/spinner';
import { dialogOnDemand } from '@bananas/ui/layout/on-demand';
import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';

// It is most wanted when the network is down, so it is in the chunk that every page fetches.
const ActivityDialog = dialogOnDemand(
  'Your activity',
  async () => (await import(/* webpackChunkName: "later" */ './activity-dialog')).ActivityDialog,
);

export function ActivityButton(): ReactNode {
  const activity = useActivity();
  const [open, setOpen] = useState(false);
  if (activity.length === 0) return null;
  const pending = activity.filter(({ state }) => state === 'unconfirmed').length;
  return (
    <>
      <Button
        variant={pending > 0 ? 'primary' : 'secondary'}
        size="small"
        aria-haspopup="dialog"
        aria-label={pending > 0 ? `Activity: ${pending} pending` : 'Activity'}
        data-activity
        onClick={() => setOpen(true)}
      >
        {pending > 0 ? <Spinner /> : <ListChecks />}
        {pending > 0 && <span>{pending}</span>}
      </Button>
      {open && <ActivityDialog activity={activity} onClose={() => setOpen(false)} />}
    </>
  );
}
