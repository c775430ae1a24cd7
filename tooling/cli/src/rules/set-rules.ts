import { describePayback } from '@bananas/breeding/contract/payback';
import { addRules, currentRules, previewRules } from '@bananas/breeding/server';
import { type BackendOptions, withBackend } from '../with-backend';
import { readRulesFile } from './read-rules-file';

export async function setRules(
  file: string,
  options: BackendOptions & { dryRun?: boolean },
): Promise<void> {
  const { version: printedFrom, ...rules } = await readRulesFile(file);
  await withBackend(options, async (deps) => {
    const { version: current } = await currentRules(deps);
    const change = options.dryRun ? previewRules : addRules;
    const { version, changes, payback } = await change(deps, rules, current);

    if (printedFrom !== undefined && printedFrom !== current) {
      console.log(`note: the file is from version ${printedFrom}, and replaces all of ${current}.`);
    }
    for (const { rule, from, to } of changes) console.log(`${rule}: ${from} -> ${to}`);
    if (changes.length === 0) console.log(`Nothing differs from version ${current}.`);
    console.log(`With these rules and today's stakes, ${describePayback(payback.to)}.`);
    console.log(
      options.dryRun
        ? `This was a dry run: version ${current} stays in force.`
        : `Version ${version} is in force.`,
    );
  });
}
