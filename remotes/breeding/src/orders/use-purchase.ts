import { PASS_PRICE } from '@bananas/domain/breeding';
import { errorCode } from '@bananas/domain/errors';
import type { OpenAnswer, Order } from '@bananas/domain/wire/orders';
import { toast, useSigner, useWallet } from '@bananas/host';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { openOrder, payOrder, type Wanted } from './order-calls';
import { orderKey, ORDERS_KEY } from './use-order';

export interface Purchase {
  start: (wanted: Wanted, price?: bigint) => void;
  busy: boolean;
  /** From its first signature until `dismiss`. */
  order: Order | undefined;
  /** Why the last payment did not go through. */
  problem: string | undefined;
  signAgain: () => void;
  dismiss: () => void;
}

/** A payment that may have arrived is never called a failure. */
function report(title: string, error: Error): void {
  const code = errorCode(error);
  if (code === 'payment_unknown') toast.info(error.message);
  else if (code !== 'cancelled') toast.error(title, { description: error.message });
}

export function usePurchase(): Purchase {
  const account = useWallet().account ?? '';
  const sign = useSigner();
  const client = useQueryClient();
  const [shown, setShown] = useState<OpenAnswer>();

  const payment = useMutation({
    async mutationFn(opened: OpenAnswer) {
      const signed = await sign(opened.to_sign);
      setShown(opened);
      await payOrder(account, opened.order, signed);
    },
    onSettled(_, __, { order }) {
      void client.invalidateQueries({ queryKey: ORDERS_KEY });
      return client.invalidateQueries({ queryKey: orderKey(order) });
    },
    onError: (error, { order }) =>
      report(order.kind === 'pass' ? 'Purchase failed' : 'Fee payment failed', error),
  });

  const opening = useMutation({
    mutationFn: ({ wanted, price }: { wanted: Wanted; price: bigint }) =>
      openOrder(account, wanted, price),
    onSuccess: (opened) => payment.mutate(opened),
    onError: (error, { wanted }) =>
      report(wanted.kind === 'pass' ? 'Purchase failed' : 'Mint failed', error),
  });

  return {
    start: (wanted, price = PASS_PRICE) => opening.mutate({ wanted, price }),
    busy: opening.isPending || payment.isPending,
    order: shown?.order,
    problem: errorCode(payment.error) === 'cancelled' ? undefined : payment.error?.message,
    signAgain: () => shown && payment.mutate(shown),
    dismiss: () => setShown(undefined),
  };
}
