import { formatCount } from '@bananas/domain/text/format-count';
import { formatDuration } from '@bananas/domain/text/format-time';
import { WORKER_SILENCE_SECONDS } from '@bananas/domain/wire/health';
import type { HealthAnswer } from '../../contract/admin';
import { Badge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
import { Row, Stack } from '@bananas/ui/layout/layout';
import { Notice } from '@bananas/ui/feedback/notice';
import { HeartPulse } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useHealth } from '../api/views';
import { TransactionLink } from '../chain/transaction-link';
import styles from './worker-card.module.css';

interface CheckProps {
  name: string;
  ok: boolean;
  verdict: string;
  reason?: string | null;
}

function withoutScheme(host: string): string {
  return host.replace(/^https?:\/\//, '');
}

function Check({ name, ok, verdict, reason }: CheckProps): ReactNode {
  return (
    <div>
      <div className={styles.check}>
        <span>{name}</span>
        <Badge tone={ok ? 'success' : 'danger'}>{verdict}</Badge>
      </div>
      {reason && <small>{reason}</small>}
    </div>
  );
}

function Lag({ name, lag, limit }: { name: string; lag: number; limit: number }): ReactNode {
  const verdict = `${formatCount(lag)} ${lag === 1 ? 'block' : 'blocks'} behind`;
  return <Check name={name} ok={lag <= limit} verdict={verdict} />;
}

function Steps({ steps }: { steps: HealthAnswer['worker'] }): ReactNode {
  const silence = Math.min(...steps.map(({ seconds_ago }) => seconds_ago));
  return (
    <Stack gap={2}>
      <Row spread>
        <h4>Worker steps</h4>
        <small>{steps.length > 0 ? `ran ${formatDuration(silence)} ago` : 'never run'}</small>
      </Row>
      <Row gap={1}>
        {steps.map(
          ({ step, error }) =>
            !error && (
              <Badge key={step} tone={silence > WORKER_SILENCE_SECONDS ? 'neutral' : 'success'}>
                {step}
              </Badge>
            ),
        )}
      </Row>
      {steps.map(
        ({ step, error }) =>
          error && <Check key={step} name={step} ok={false} verdict="Failed" reason={error} />,
      )}
    </Stack>
  );
}

function Checks({ indexes, follower, worker, unknown_payouts }: HealthAnswer): ReactNode {
  return (
    <>
      {unknown_payouts.length > 0 && (
        <Notice tone="warning" title="Signing has stopped">
          The database does not know these payouts. Run <code>bananas audit</code>.
          <Row>
            {unknown_payouts.map((txid) => (
              <TransactionLink key={txid} txid={txid} />
            ))}
          </Row>
        </Notice>
      )}
      <Stack gap={2}>
        <h4>Index lag</h4>
        {indexes.map(({ host, lag }) =>
          typeof lag === 'number' ? (
            <Lag key={host} name={withoutScheme(host)} lag={lag} limit={follower.limit} />
          ) : (
            <Check
              key={host}
              name={withoutScheme(host)}
              ok={false}
              verdict="Unknown"
              reason={lag.unknown}
            />
          ),
        )}
        <Lag name="The worker's cursor" {...follower} />
      </Stack>
      <Steps steps={worker} />
    </>
  );
}

export function WorkerCard(): ReactNode {
  return (
    <Card title="Index and worker" icon={<HeartPulse />}>
      <Loaded what="the worker's state" query={useHealth()}>
        {(health) => <Checks {...health} />}
      </Loaded>
    </Card>
  );
}
