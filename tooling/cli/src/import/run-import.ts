import { importGame, type ImportReport } from './import-game';
import { formatAmount } from '@bananas/domain/money/amount';
import { CodedError } from '@bananas/domain/errors';
import { readOption } from '../read-option';
import { type BackendOptions, withBackend } from '../with-backend';
import { readAmount } from './read-cells';
import { readBalances, readStakes } from './read-old-game';
import { type DateOrder, readTime } from './read-time';

interface ImportOptions extends BackendOptions {
  stakes?: string;
  balances?: string;
  paidOut?: string;
  cutOver: string;
  dateOrder?: DateOrder;
  apply?: boolean;
}

function summarise(report: ImportReport, inactive: number): string {
  return [
    `New stakes:           ${report.stakes}`,
    `Inactive, left out:   ${inactive}`,
    `Imported before:      ${report.alreadyImported}`,
    `Credited to balances: ${formatAmount(report.credited)} BANANAS`,
    `Past payouts:         ${formatAmount(report.paidOut)} BANANAS`,
    `Reserved for stakes:  ${formatAmount(report.reserved)} BANANAS`,
    `Left in the pool:     ${formatAmount(report.poolLeft)} BANANAS`,
  ].join('\n');
}

export async function runImport(options: ImportOptions): Promise<void> {
  const { dateOrder, paidOut: paid, apply = false } = options;
  if (!options.stakes && !options.balances && paid === undefined) {
    throw new CodedError('bad_option', 'Give --stakes, --balances or --paid-out.');
  }
  const cutOver = readOption('--cut-over', () => readTime(options.cutOver, dateOrder));
  const paidOut = paid === undefined ? undefined : readOption('--paid-out', () => readAmount(paid));
  const none = { values: [], problems: [], inactive: 0 };
  const stakes = options.stakes ? await readStakes(options.stakes, dateOrder) : none;
  const balances = options.balances ? await readBalances(options.balances) : none;
  const unreadable = [...stakes.problems, ...balances.problems];

  // The readable rows are checked too, so that one run names every bad row.
  const old = { stakes: stakes.values, balances: balances.values, paidOut, cutOver };
  const report = await withBackend(options, (deps) =>
    importGame(deps, old, apply && unreadable.length === 0),
  );

  const problems = [...unreadable, ...report.problems];
  if (problems.length > 0) {
    console.error(problems.join('\n'));
    throw new CodedError('bad_rows', `${problems.length} problem(s). Nothing was imported.`);
  }
  console.log(`Cut-over:             ${new Date(cutOver * 1000).toISOString()}`);
  console.log(summarise(report, stakes.inactive));
  console.log(apply ? 'Imported.' : 'This was a dry run. Add --apply to import.');
}
