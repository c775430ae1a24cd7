import type { HealthAnswer, Resource } from '../../contract/admin';
import { isLow } from '@bananas/domain/resource-level';
import { Badge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
import { Stack } from '@bananas/ui/layout/layout';
import { Notice } from '@bananas/ui/feedback/notice';
import { Progress } from '@bananas/ui/feedback/progress';
import { Cpu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useHealth } from '../api/views';

const ROLES = { minter: 'Minter', treasury: 'Treasury' };

function inThousands(figure: number): string {
  return (figure / 1000).toLocaleString('en-US', { maximumFractionDigits: 1 });
}

function Gauge({ kind, resource }: { kind: 'cpu' | 'ram'; resource: Resource }): ReactNode {
  const label = `Free ${kind.toUpperCase()}`;
  const unit = kind === 'cpu' ? 'ms' : 'kB';
  if (!resource) return <Progress label={label} value={1} max={1} detail="no limit" />;
  const { available, max } = resource;
  const detail = (
    <>
      {isLow(kind, resource) && <Badge tone="danger">Low</Badge>} {inThousands(available)} of{' '}
      {inThousands(max)} {unit}
    </>
  );
  return <Progress label={label} value={available} max={max || 1} detail={detail} />;
}

function Signer({ role, account, resources }: HealthAnswer['signers'][number]): ReactNode {
  return (
    <Stack gap={2}>
      <h4>
        {ROLES[role]} <code>{account}</code>
      </h4>
      {'unknown' in resources ? (
        <Notice tone="warning" title="CPU and RAM are unknown">
          {resources.unknown}
        </Notice>
      ) : (
        <>
          <Gauge kind="cpu" resource={resources.cpu} />
          <Gauge kind="ram" resource={resources.ram} />
        </>
      )}
    </Stack>
  );
}

export function SignersCard(): ReactNode {
  return (
    <Card title="CPU and RAM" icon={<Cpu />}>
      <Loaded what="CPU and RAM" query={useHealth()}>
        {({ signers }) => signers.map((signer) => <Signer key={signer.role} {...signer} />)}
      </Loaded>
    </Card>
  );
}
