import { CodedError, errorMessage } from '@bananas/domain/errors';

/** Each may be stopped or run again at any time, and then leads to the same state. */
export interface Step {
  name: string;
  /** Says what `run` would do, and changes nothing. */
  plan(): string | Promise<string>;
  run(): Promise<string | undefined>;
}

export async function runSteps(steps: readonly Step[], isDryRun = false): Promise<void> {
  for (const [place, step] of steps.entries()) {
    console.log(`\n[${place + 1}/${steps.length}] ${step.name}`);
    try {
      const outcome = await (isDryRun ? step.plan() : step.run());
      if (outcome) console.log(outcome);
    } catch (cause) {
      const next = `Step ${place + 1} (${step.name}) failed. Fix the cause, then run this again: repeating is safe.`;
      throw new CodedError('deploy_failed', `${errorMessage(cause)}\n\n${next}`, { cause });
    }
  }
  if (isDryRun) console.log('\nThis was a dry run. Nothing was changed.');
}
