import { defineCheck } from '../health/check';
import { failingReleases, hasRecentFailures } from '../releases/release-health';

export default defineCheck({
  title: 'Releases',
  remedy: 'Look at "Health by release" in the dev panel. If it is true, run "bananas rollback".',
  async run(deps) {
    if (!(await hasRecentFailures(deps))) return undefined;
    // The errors that visitors report are left out: anyone can write them.
    const names = (await failingReleases(deps)).map(
      ({ remote, version, release }) => `${remote} ${version} (${release})`,
    );
    if (names.length === 0) return undefined;
    return { sentence: `Visitors report a failing release: ${names.join(', ')}.`, causes: names };
  },
});
