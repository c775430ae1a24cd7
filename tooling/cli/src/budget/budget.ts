import { listFeatures, setBudget } from '@bananas/backend/operator/features';
import { remoteNames } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { formatAmount } from '@bananas/domain/money/amount';
import { readPool, stakingSettings } from '@bananas/staking/server';
import { readAmount } from '../import/read-cells';
import { readOption } from '../read-option';
import { type BackendOptions, withBackend } from '../with-backend';

/** Shows all that a feature may ever credit, after setting it if an amount is given. */
export function budget(
  feature: string,
  typed: string | undefined,
  options: BackendOptions,
): Promise<void> {
  const amount =
    typed === undefined ? undefined : readOption('The amount', () => readAmount(typed));
  return withBackend(options, async (deps) => {
    const known = new Set([
      ...(await listFeatures(deps)).map(({ name }) => name),
      ...remoteNames(),
    ]);
    if (!known.has(feature)) {
      const choice = [...known].toSorted().join(', ');
      throw new CodedError(
        'unknown_feature',
        `The game has no feature "${feature}". Choose from ${choice}.`,
      );
    }
    if (amount !== undefined) await setBudget(deps, feature, amount);
    const [row] = await deps.db.query<{ amount: bigint; credited: bigint; setting: string | null }>(
      'select * from game.budgets where feature = $1',
      [feature],
    );
    // Staking keeps its own count, since its budget is the pool.
    const [credited, size] = (
      feature === 'staking'
        ? [(await readPool(deps.db, deps.clock)).paid, stakingSettings(deps.settings).REWARD_POOL]
        : [row?.credited, row?.amount]
    ).map((units) => formatAmount(units ?? 0n));
    const source = row?.setting ? `, which is the setting ${row.setting}` : '';
    console.log(`${feature} has credited ${credited} of its budget of ${size} BANANAS${source}.`);
  });
}
