import { formatCount } from '@bananas/domain/text/format-count';

import { Card } from '@bananas/ui/layout/card';
import { Switch } from '@bananas/ui/controls/choice';
import { Columns, Stack } from '@bananas/ui/layout/layout';
import { ToggleRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useControls } from '../api/views';
import { CapForm } from './cap-form';
import { listSwitches, type PauseSwitch } from './switches';
import { UnansweredPress } from './unanswered-press';
import { useControl } from './use-control';

type PauseProps = PauseSwitch & { version: number };

function describeSigned(count: number): string {
  const are = count === 1 ? 'is' : 'are';
  return `${formatCount(count)} ${are} already signed and can still land: see Jobs and orders.`;
}

/** Shows what the server holds, never what was only asked for. */
function Pause({ field, name, paused, effect, signed, version }: PauseProps): ReactNode {
  const control = useControl(field, paused, version);
  const isWaiting = control.press?.state === 'waiting';

  return (
    <>
      <Switch
        label={`Pause ${name}`}
        hint={
          <>
            {isWaiting ? <strong>Waiting for the server…</strong> : effect}{' '}
            {signed > 0 && <strong>{describeSigned(signed)}</strong>}
          </>
        }
        checked={paused}
        aria-busy={isWaiting}
        onChange={() => control.change(!paused, `${paused ? 'Resumed' : 'Paused'} ${name}`)}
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
              {listSwitches(controls).map((each) => (
                <Pause key={each.field} {...each} version={controls.version} />
              ))}
            </Stack>
            <CapForm controls={controls} />
          </Columns>
        )}
      </Loaded>
    </Card>
  );
}
