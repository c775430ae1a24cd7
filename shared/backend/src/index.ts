// All that a feature's server may import. `public-types.txt` records it, and docs/features/server.md teaches it.

export { handleCall, type Handler } from './http/handle-call';
export { runOnce } from './requests/run-once';
export { Refusal } from './errors/refusal';
export { requireSameAccount } from './wallet-auth/wallet-token';
export { type Queryable, queryOne } from './database/database';
export type { Deps } from './deps/deps';

export { credit, debit } from './ledger/credit-and-debit';
export { readBalance } from './ledger/ledger';
export { readLedger } from './history/read-ledger';

export type { Offer } from './orders/offer';
export { openOrder } from './orders/open-order';
export { payOrder } from './orders/pay-order';
export { listOrders, readOrder } from './orders/describe-orders';
export { spareNfts } from './orders/order-states';

export { defineStep } from './features/step';
export { defineCheck } from './health/check';
export { defineSettings } from './input/parse-settings';

export { describeNft } from './collection/read-collection';
export { knownTemplates } from './collection/known-templates';
export { changeTemplates } from './collection/check-templates';
export { readFact } from './chain/chain-facts';
export { withinShare } from './limits/host-share';

export * as operator from './operator/operator';
