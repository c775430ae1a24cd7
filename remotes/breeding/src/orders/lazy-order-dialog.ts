import { dialogOnDemand } from '@bananas/ui/layout/on-demand';

export const LazyOrderDialog = dialogOnDemand(
  'Your order',
  async () => (await import('./order-dialog')).OrderDialog,
);
