import { type CheckResult, WORKER_CHECK } from '@bananas/domain/wire/health';
import { Badge, type BadgeTone } from '@bananas/ui/feedback/badge';
import type { ReactNode } from 'react';
import styles from './status-card.module.css';

function describe(check: CheckResult, isCurrent: boolean): [BadgeTone, string] {
  if (!isCurrent || check.ok === null) return ['neutral', 'not known'];
  if (!check.ok) return check.is_advice ? ['warning', 'note'] : ['danger', 'failing'];
  return check.problem ? ['warning', 'in doubt'] : ['success', 'ok'];
}

export function CheckBadges({
  checks,
  isCurrent,
}: {
  checks: readonly CheckResult[];
  isCurrent: boolean;
}): ReactNode {
  // A silent worker has renewed none of the other results.
  const isWorking = checks.some(({ name, ok }) => name === WORKER_CHECK && ok);
  return (
    <ul className={styles.checks} aria-label="Health checks">
      {checks.map((check) => {
        const isKnown = isCurrent && (isWorking || check.name === WORKER_CHECK);
        const [tone, word] = describe(check, isKnown);
        return (
          <li key={check.name}>
            <Badge tone={tone}>{`${check.title}: ${word}`}</Badge>
          </li>
        );
      })}
    </ul>
  );
}
