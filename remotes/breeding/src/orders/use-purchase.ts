import { errorCode } from '@bananas/domain/errors';
import type { OrderRules } from '@bananas/domain/wire/order';
import { toast, useSigner, useWallet } from '@bananas/host';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Order } from '../../contract/orders';
import { covers, useFunds } from '../holdings/use-funds';
import { useRules } from '../rules/use-rules';
import { readStakingWarning, type Warning } from '../staking/staking-warning';
import { openOrder, PAYMENT_FAILURES, payFromWallet, type Wanted, wantedIn } from './order-calls';
import { ANOTHER_BREED, useBreedUnderWay } from './use-breed-under-way';

/** Why a pass was not offered for payment: one is all that an account needs. */
export type Needless = 'owned' | 'on_its_way';

/** `offer` is what the screen shows. Nothing is paid for any other. */
export interface Intent {
  wanted: Wanted;
  offer: OrderRules;
}

/** The dialog that a purchase has come to. */
export type Stage =
  | ({ at: 'confirming' } & Intent)
  | { at: 'warned'; warning: Warning; accept: () => void }
  | { at: 'needless'; needless: Needless }
  | { at: 'paid'; order: Order };

export interface Purchase {
  /** Pays from the wallet. If only the off-chain balance has the price, it offers that. */
  start: (intent: Intent) => void;
  /** Orders the same goods the same way, so that every check and question comes again. */
  again: (order: Order) => void;
  busy: boolean;
  stage: Stage | undefined;
  setStage: (stage: Stage | undefined) => void;
  /** Shows what the server has said of the order, if that is still in view. */
  update: (order: Order) => void;
  /** Tells the collector why an order was not opened. */
  report: (error: Error, wanted: Wanted) => void;
}

interface Attempt extends Intent {
  /** The titles of the warnings that the collector has accepted. */
  accepted?: readonly string[] | undefined;
}

function toastFailure(title: string, error: Error): void {
  if (errorCode(error) !== 'cancelled') toast.error(title, { description: error.message });
}

export function usePurchase(): Purchase {
  const account = useWallet().account ?? '';
  const sign = useSigner();
  const rules = useRules();
  const funds = useFunds();
  const underWay = useBreedUnderWay();
  const [stage, setStage] = useState<Stage>();

  function report(error: Error, { kind }: Wanted): void {
    if (errorCode(error) === 'rules_changed') void rules.refetch();
    if (errorCode(error) === 'pass_on_its_way')
      setStage({ at: 'needless', needless: 'on_its_way' });
    else toastFailure(kind === 'pass' ? 'Purchase failed' : 'Mint failed', error);
  }

  async function buy(attempt: Attempt): Promise<void> {
    const { wanted, offer, accepted = [] } = attempt;
    const warning = [
      wanted.kind === 'breed' && underWay && ANOTHER_BREED,
      await readStakingWarning(offer),
    ].find((each) => each && !accepted.includes(each.title));
    if (warning) {
      const accept = (): void => mutate({ ...attempt, accepted: [...accepted, warning.title] });
      return setStage({ at: 'warned', warning, accept });
    }
    const opened = await openOrder(account, wanted, offer, 'wallet');
    const { order, has_pass } = opened;
    if (has_pass) return setStage({ at: 'needless', needless: 'owned' });
    return payFromWallet(account, opened, sign, () => setStage({ at: 'paid', order })).catch(
      (error: Error) => toastFailure(PAYMENT_FAILURES[order.kind], error),
    );
  }

  const {
    mutate,
    isPending,
    variables: last,
  } = useMutation({
    mutationFn: buy,
    // An order stays in view while it is signed again.
    onMutate: () => setStage((shown) => (shown?.at === 'paid' ? shown : undefined)),
    onError(error, { wanted, offer }) {
      const isCovered = covers(funds.data, BigInt(offer.price_units));
      if (errorCode(error) !== 'too_few_tokens' || !isCovered) report(error, wanted);
      else setStage({ at: 'confirming', wanted, offer });
    },
  });

  return {
    // "Buy another anyway" goes on with a purchase whose warning may have been accepted.
    start: (intent) =>
      mutate({ ...intent, accepted: stage?.at === 'needless' ? last?.accepted : undefined }),
    again(order) {
      const intent = { wanted: wantedIn(order), offer: order.rules };
      if (order.pay === 'balance') setStage({ at: 'confirming', ...intent });
      // A second pass that was asked for stays asked for.
      else mutate(order.kind === 'pass' && last?.wanted.kind === 'pass' ? last : intent);
    },
    busy: isPending,
    stage,
    setStage,
    update: (order) =>
      setStage((shown) =>
        shown?.at === 'paid' && shown.order.order_id === order.order_id
          ? { ...shown, order }
          : shown,
      ),
    report,
  };
}
