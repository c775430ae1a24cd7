import { Button } from '@bananas/ui/controls/button';
import { RadioGroup } from '@bananas/ui/controls/choice';
import { Columns } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';

export type ListName = 'wallet' | 'staked';
export const LISTS: readonly ListName[] = ['wallet', 'staked'];

interface ListSwitchProps {
  labels: Record<ListName, string>;
  value: ListName;
  onChange: (list: ListName) => void;
  /** With both lists in view, it only chooses whose rarities are counted. */
  showsBoth: boolean;
}

/** A phone shows one whole list at a time: under a long one, the other would be out of reach. */
export function ListSwitch({ labels, value, onChange, showsBoth }: ListSwitchProps): ReactNode {
  if (showsBoth) {
    const options = LISTS.map((list) => ({ value: list, label: labels[list] }));
    return <RadioGroup label="Count rarities" {...{ options, value, onChange }} />;
  }
  return (
    <Columns min={120} gap={2}>
      {LISTS.map((list) => (
        <Button
          key={list}
          size="small"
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
