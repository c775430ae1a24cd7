import { defineQueueCheck } from '@bananas/backend/health/stuck';

/** Once an order is drawn, its mint is a job, which the platform watches. */
export default defineQueueCheck({
  title: 'Paid orders',
  subjects: ['paid order is', 'paid orders are'],
  remedy: 'They wait for final blocks, so check that a node in CHAIN_HOSTS works.',
  list: ({ db }) =>
    db.query(
      `select created_at, notice from game.orders where state in ('paying', 'paid') order by 1`,
    ),
});
