import { Card } from '@bananas/ui/layout/card';
import { Stack } from '@bananas/ui/layout/layout';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<typeof Card> {
  /** False where a phone shows one list, whose switch names it. A frame would only take room. */
  isCard: boolean;
}

export function ListCard({ isCard, ...card }: Props): ReactNode {
  if (isCard) return <Card {...card} />;
  return (
    <Stack gap={2} className={card.className}>
      <h2 className="visually-hidden">{card.title}</h2>
      {card.actions}
      {card.children}
    </Stack>
  );
}
