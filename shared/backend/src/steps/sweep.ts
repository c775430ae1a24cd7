import { defineStep } from '../worker/step';

export default defineStep({
  order: 80,
  async run({ db, clock }) {
    const now = clock.real();
    await db.query('delete from game.nonces where expires_at < $1', [new Date(now)]);
    await db.query('delete from game.rate_limits where minute < $1', [Math.floor(now / 60_000)]);
  },
});
