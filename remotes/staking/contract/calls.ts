import { defineCall } from '@bananas/domain/wire/call';
import { LedgerAnswer } from '@bananas/domain/wire/ledger';
import * as v from 'valibot';
import {
  AgesAnswer,
  AgesRequest,
  HistoryRequest,
  ListAnswer,
  ListRequest,
  SettleAnswer,
  SettleRequest,
  StakeAnswer,
  StakeRequest,
} from './staking';
import { TopAnswer, TopRequest } from './top';
import { TotalsAnswer } from './totals';

const name = 'staking';
const auth = 'wallet';

export const LIST_CALL = defineCall({
  name,
  actions: ['list'],
  payload: ListRequest,
  answer: ListAnswer,
});
export const AGES_CALL = defineCall({
  name,
  actions: ['ages'],
  payload: AgesRequest,
  answer: AgesAnswer,
});
export const TOTALS_CALL = defineCall({
  name,
  actions: ['totals'],
  payload: v.object({}),
  answer: TotalsAnswer,
});
export const TOP_CALL = defineCall({
  name,
  actions: ['top'],
  payload: TopRequest,
  answer: TopAnswer,
});
export const STAKE_CALL = defineCall({
  name,
  auth,
  actions: ['stake'],
  payload: StakeRequest,
  answer: StakeAnswer,
});
export const SETTLE_CALL = defineCall({
  name,
  auth,
  actions: ['claim', 'unstake'],
  payload: SettleRequest,
  answer: SettleAnswer,
});
export const LEDGER_CALL = defineCall({
  name,
  auth,
  actions: ['history'],
  payload: HistoryRequest,
  answer: LedgerAnswer,
});

/** All that `LEDGER_CALL` lists, since its callers refuse any other. The platform's `history` has every kind. */
export const LISTED_KINDS = ['claim', 'unstake', 'moved', 'withdrawal', 'order_refund', 'import'];
