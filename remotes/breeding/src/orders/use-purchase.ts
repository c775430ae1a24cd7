import { errorCode } from '@bananas/domain/errors';
import type { OrderRules } from '@bananas/domain/wire/order';
import { toast, useSigner, useWallet } from '@bananas/host';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { OpenAnswer, Order } from '../../contract/orders';
import { useRules } from '../rules/use-rules';
import { readStakingWarning, type StakingWarning } from '../staking/staking-warning';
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
  /** Why the child might not be staked. Nothing is ordered until `acceptWarning`. */
  warning: StakingWarning | undefined;
  acceptWarning: () => void;
  /** Starts over with a new order, so that every check and question comes again. */
  signAgain: () => void;
  dismiss: () => void;
}

interface Attempt {
  wanted: Wanted;
  offer: OrderRules;
  /** The title of the warning that the collector has accepted. */
  accepted?: string | undefined;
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
  const [warning, setWarning] = useState<StakingWarning>();

  const payment = useMutation({
    mutationFn: (opened: OpenAnswer) => payOrder(account, opened, sign, () => setShown(opened)),
    onError: (error, { order }) => report(PAYMENT_FAILURES[order.kind], error),
  });

  const opening = useMutation({
    async mutationFn({ wanted, offer, accepted }: Attempt) {
      const found = await readStakingWarning(offer);
      if (!found || found.title === accepted) return openOrder(account, wanted, offer);
      setWarning(found);
      return undefined;
    },
    onMutate() {
      setNeedless(undefined);
      setWarning(undefined);
    },
    onSuccess(opened) {
      if (opened?.has_pass) setNeedless('owned');
      else if (opened) payment.mutate(opened);
    },
    onError(error, { wanted }) {
      if (errorCode(error) === 'rules_changed') void rules.refetch();
      if (errorCode(error) === 'pass_on_its_way') setNeedless('on_its_way');
      else report(wanted.kind === 'pass' ? 'Purchase failed' : 'Mint failed', error);
    },
  });

  const last = opening.variables;
  return {
    // "Buy another anyway" goes on with a purchase whose warning may have been accepted.
    start: (wanted, offer) =>
      opening.mutate({ wanted, offer, accepted: needless && last?.accepted }),
    busy: opening.isPending || payment.isPending,
    order: shown?.order,
    needless,
    askFirst: setNeedless,
    warning,
    acceptWarning: () => last && opening.mutate({ ...last, accepted: warning?.title }),
    signAgain: () => last && opening.mutate(last),
    dismiss() {
      setShown(undefined);
      setWarning(undefined);
      setNeedless(undefined);
    },
  };
}
