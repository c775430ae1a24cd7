import { defineQueueCheck } from '../health/stuck';

/** Once an order is drawn, its mint is a job, which has a check of its own. */
export default defineQueueCheck({
  title: 'Paid orders',
  subjects: ['paid order is', 'paid orders are'],
  remedy: 'They wait for final blocks, so check that a node in CHAIN_HOSTS works.',
  list: ({ db }) =>
    db.query(
      `select created_at, notice from game.orders where state in ('paying', 'paid') and prizes <> '[]'
       order by 1`,
    ),
});
