import { Button } from '@bananas/ui/controls/button';
import { Columns } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';

export type ListName = 'wallet' | 'staked';
const LISTS: readonly ListName[] = ['wallet', 'staked'];

interface ListSwitchProps {
  labels: Record<ListName, string>;
  value: ListName;
  onChange: (list: ListName) => void;
}

/** A phone shows one whole list at a time: under a long one, the other would be out of reach. */
export function ListSwitch({ labels, value, onChange }: ListSwitchProps): ReactNode {
  return (
    <Columns min={120} gap={2}>
      {LISTS.map((list) => (
        <Button
          key={list}
          variant={list === value ? 'primary' : 'secondary'}
          aria-pressed={list === value}
          onClick={() => onChange(list)}
        >
          {labels[list]}
        </Button>
      ))}
    </Columns>
  );
}
