import { readPromise } from '@bananas/clients/draws/saved-promise';
import { VerifyDialog } from '@bananas/ui/nfts/verify-dialog';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { AnyBreedProof, Order } from '../../contract/orders';
import { chain } from '../chain/connections';
import { checkDraw } from './check-draw';

interface Props {
  order: Order;
  proof: AnyBreedProof;
  onClose: () => void;
}

export function VerifyBreed({ order, proof, onClose }: Props): ReactNode {
  const saved = readPromise(order.order_id);
  const checks = useQuery({
    queryKey: ['breeding', 'verify', proof, saved],
    queryFn: () => checkDraw(chain(), order, proof, saved),
    retry: false,
  });
  // With the seed that it refused, the script in the docs repeats that draw too.
  const shown = proof.roll === null ? { ...proof, player_seed: saved?.player_seed ?? null } : proof;
  return <VerifyDialog checks={checks} wasSaved={Boolean(saved)} proof={shown} onClose={onClose} />;
}
