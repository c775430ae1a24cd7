import { ControlsAnswer } from '../../contract/admin';
import { Card } from '@bananas/ui/layout/card';
import { Switch } from '@bananas/ui/controls/choice';
import { Columns, Stack } from '@bananas/ui/layout/layout';
import { ToggleRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useAction } from '../api/use-action';
import { useControls } from '../api/views';
import { CapForm } from './cap-form';
import { SWITCHES } from './switches';

type PauseProps = (typeof SWITCHES)[number] & { paused: boolean };

/** Shows what the server holds, never what was only asked for. */
function Pause({ field, activity, effect, paused }: PauseProps): ReactNode {
  const { mutate, isPending } = useAction('controls', ControlsAnswer);
  const done = `${paused ? 'Resumed' : 'Paused'} ${activity}`;
  return (
    <Switch
      label={`Pause ${activity}`}
      hint={effect}
      checked={paused}
      aria-busy={isPending}
      onChange={() => mutate({ body: { action: 'set_controls', [field]: !paused }, done })}
    />
  );
}

export function ControlsCard(): ReactNode {
  return (
    <Card title="Switches" icon={<ToggleRight />}>
      <Loaded what="the switches" query={useControls()}>
        {(controls) => (
          <Columns>
            <Stack gap={3}>
              {SWITCHES.map((each) => (
                <Pause key={each.field} {...each} paused={controls[each.field]} />
              ))}
            </Stack>
            <CapForm key={controls.daily_withdrawal_cap_units} controls={controls} />
          </Columns>
        )}
      </Loaded>
    </Card>
  );
}
