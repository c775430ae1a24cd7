import { defineQueueCheck } from '../health/stuck';

export default defineQueueCheck({
  title: 'Withdrawals and mints',
  subjects: ['withdrawal or mint is', 'withdrawals or mints are'],
  remedy: 'Fix the cause, then press Retry under "Jobs and orders" in the dev panel.',
  list: ({ db }) =>
    db.query(
      `select created_at, notice from game.jobs where state = 'pending' and kind <> 'burn' order by 1`,
    ),
});
