import type { HealthAnswer, Resource } from '@bananas/domain/wire/admin';
import { Badge } from '@bananas/ui/badge';
import { Card } from '@bananas/ui/card';
import { Stack } from '@bananas/ui/layout';
import { Notice } from '@bananas/ui/notice';
import { Progress } from '@bananas/ui/progress';
import { Cpu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useHealth } from '../api/views';
import { isLow } from './resource-level';

const ROLES = { minter: 'Minter', treasury: 'Treasury' };

function inThousands(figure: number): string {
  return (figure / 1000).toLocaleString('en-US', { maximumFractionDigits: 1 });
}

function Gauge({
  label,
  unit,
  resource,
}: {
  label: string;
  unit: string;
  resource: Resource;
}): ReactNode {
  if (!resource) return <Progress label={label} value={1} max={1} detail="no limit" />;
  const { available, max } = resource;
  const detail = (
    <>
      {isLow(resource) && <Badge tone="danger">Low</Badge>} {inThousands(available)} of{' '}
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
          <Gauge label="Free CPU" unit="ms" resource={resources.cpu} />
          <Gauge label="Free RAM" unit="kB" resource={resources.ram} />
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
