import { adoptPayouts } from './adopt-payouts';
import { audit } from './audit';
import { CodedError } from '@bananas/domain/errors';
import { type BackendOptions, withBackend } from '../with-backend';

export function runAudit(options: BackendOptions & { adopt?: boolean }): Promise<void> {
  return withBackend(options, async (deps) => {
    if (options.adopt) for (const line of await adoptPayouts(deps)) console.log(line);

    const { differences, notes } = await audit(deps);
    for (const note of notes) console.log(`note: ${note}`);
    for (const difference of differences) console.log(`difference: ${difference}`);
    if (differences.length > 0) {
      throw new CodedError('audit_failed', `The audit found ${differences.length} difference(s).`);
    }
    console.log('The ledger agrees with itself and with the chain.');
  });
}
