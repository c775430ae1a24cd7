import { formatCount } from '@bananas/domain/text/format-count';
import type { ControlsAnswer } from '../../contract/admin';
import { Card } from '@bananas/ui/layout/card';
import { Switch } from '@bananas/ui/controls/choice';
import { Columns, Stack } from '@bananas/ui/layout/layout';
import { ToggleRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useControls } from '../api/views';
import { CapForm } from './cap-form';
import { SWITCHES } from './switches';
import { UnansweredPress } from './unanswered-press';
import { useControl } from './use-control';

type PauseProps = (typeof SWITCHES)[number] & { controls: ControlsAnswer };

function describeSigned(count: number): string {
  const are = count === 1 ? 'is' : 'are';
  return `${formatCount(count)} ${are} already signed and can still land: see Jobs and orders.`;
}

/** Shows what the server holds, never what was only asked for. */
function Pause({ field, activity, effect, controls }: PauseProps): ReactNode {
  const paused = controls[field];
  const control = useControl(field, paused, controls.version);
  const isWaiting = control.press?.state === 'waiting';
  const signed = activity === 'staking' ? 0 : controls.signed[activity];
  return (
    <>
      <Switch
        label={`Pause ${activity}`}
        hint={
          <>
            {isWaiting ? <strong>Waiting for the server…</strong> : effect}{' '}
            {signed > 0 && <strong>{describeSigned(signed)}</strong>}
          </>
        }
        checked={paused}
        aria-busy={isWaiting}
        onChange={() => control.change(!paused, `${paused ? 'Resumed' : 'Paused'} ${activity}`)}
      />
      <UnansweredPress {...control} />
    </>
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
                <Pause key={each.field} {...each} controls={controls} />
              ))}
            </Stack>
            <CapForm controls={controls} />
          </Columns>
        )}
      </Loaded>
    </Card>
  );
}
