import { PASS_PRICE } from '@bananas/domain/breeding';
import { errorCode, errorStatus } from '@bananas/domain/errors';
import type { OpenAnswer, Order } from '@bananas/domain/wire/orders';
import { toast, useSigner, useWallet } from '@bananas/host';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { openOrder, payOrder, type Wanted } from './place-order';
import { orderKey, ORDERS_KEY } from './use-order';

const UNSURE =
  'We could not tell whether your payment arrived. If it did, this order goes on by itself. Signing again cannot charge you twice for it.';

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

function report(title: string, error: Error): void {
  if (errorCode(error) !== 'cancelled') toast.error(title, { description: error.message });
}

/** With no verdict from the server, the payment may be on its way: that is not a failure. */
function isUnsure(error: Error): boolean {
  return (
    ['unreachable', 'bad_answer'].includes(errorCode(error) ?? '') ||
    (errorStatus(error) ?? 0) >= 500
  );
}

export function usePurchase(): Purchase {
  const account = useWallet().account ?? '';
  const sign = useSigner();
  const client = useQueryClient();
  const [shown, setShown] = useState<OpenAnswer>();
  const [problem, setProblem] = useState<string>();

  const payment = useMutation({
    async mutationFn(opened: OpenAnswer) {
      const signed = await sign(opened.to_sign);
      setShown(opened);
      setProblem(undefined);
      try {
        await payOrder(account, opened.order, signed);
      } catch (error) {
        if (!(error instanceof Error)) throw error;
        setProblem(isUnsure(error) ? `${error.message} ${UNSURE}` : error.message);
        if (!isUnsure(error)) throw error;
      } finally {
        void client.invalidateQueries({ queryKey: ORDERS_KEY });
        await client.invalidateQueries({ queryKey: orderKey(opened.order) });
      }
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
    problem,
    signAgain: () => shown && payment.mutate(shown),
    dismiss: () => setShown(undefined),
  };
}
