import { TotalsAnswer } from '@bananas/domain/wire/totals';
import { callFunction } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';

/** A setting of the server, which enforces it. */
export function useCooldownHours(): number | undefined {
  const { data } = useQuery({
    queryKey: ['breeding', 'totals'],
    queryFn: () => callFunction('staking', { body: { action: 'totals' }, answer: TotalsAnswer }),
    staleTime: Infinity,
  });
  return data?.breed_cooldown_hours;
}
