import { defineCheck } from '../health/check';

export default defineCheck({
  title: "The worker's steps",
  remedy: 'Read the error under "Index and worker" in the dev panel. Most often a host is down.',
  patienceSeconds: 120,
  async run({ db }) {
    const failing = await db.query<{ name: string }>(
      'select step as name from game.step_results where error is not null order by step',
    );
    if (failing.length === 0) return undefined;
    const causes = failing.map(({ name }) => name);
    return { sentence: `The worker is failing at: ${causes.join(', ')}.`, causes };
  },
});
