import { errorCode } from '@bananas/domain/errors';
import { toast, useSigner, useWallet } from '@bananas/host';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { OpenAnswer, Order, OrderRules } from '../../contract/orders';
import { useRules } from '../rules/use-rules';
import { openOrder, PAYMENT_FAILURES, payOrder, type Wanted } from './order-calls';

/** Why a pass was not offered for signing: one is all that an account needs. */
export type Needless = 'owned' | 'on_its_way';

export interface Purchase {
  /** `offer` is what the screen shows. The wallet is asked to sign for no other. */
  start: (wanted: Wanted, offer: OrderRules) => void;
  busy: boolean;
  /** From its first signature until `dismiss`. */
  order: Order | undefined;
  needless: Needless | undefined;
  /** Asks before a second pass, when the page already knows of the first. */
  askFirst: (needless: Needless) => void;
  signAgain: () => void;
  dismiss: () => void;
}

function report(title: string, error: Error): void {
  if (errorCode(error) !== 'cancelled') toast.error(title, { description: error.message });
}

export function usePurchase(): Purchase {
  const account = useWallet().account ?? '';
  const sign = useSigner();
  const rules = useRules();
  const [shown, setShown] = useState<OpenAnswer>();
  const [needless, setNeedless] = useState<Needless>();

  const payment = useMutation({
    mutationFn: (opened: OpenAnswer) => payOrder(account, opened, sign, () => setShown(opened)),
    onError: (error, { order }) => report(PAYMENT_FAILURES[order.kind], error),
  });

  const opening = useMutation({
    mutationFn: ({ wanted, offer }: { wanted: Wanted; offer: OrderRules }) =>
      openOrder(account, wanted, offer),
    onMutate: () => setNeedless(undefined),
    onSuccess: (opened) => (opened.has_pass ? setNeedless('owned') : payment.mutate(opened)),
    onError(error, { wanted }) {
      if (errorCode(error) === 'rules_changed') void rules.refetch();
      if (errorCode(error) === 'pass_on_its_way') setNeedless('on_its_way');
      else report(wanted.kind === 'pass' ? 'Purchase failed' : 'Mint failed', error);
    },
  });

  return {
    start: (wanted, offer) => opening.mutate({ wanted, offer }),
    busy: opening.isPending || payment.isPending,
    order: shown?.order,
    needless,
    askFirst: setNeedless,
    signAgain: () => shown && payment.mutate(shown),
    dismiss() {
      setShown(undefined);
      setNeedless(undefined);
    },
  };
}
