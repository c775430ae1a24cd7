import { getConfig } from '@bananas/host';
import { Badge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import breeding from './breeding.svg';
import openWorld from './open-world.svg';
import styles from './roadmap.module.css';
import staking from './staking.svg';
import { TenYearPlan } from './ten-year-plan';

const USUAL_PHASES = [
  {
    title: 'NFT Staking',
    picture: staking,
    live: true,
    text: 'Put parents and Land to work, and earn BANANAS by the hour.',
  },
  {
    title: 'NFT Breeding',
    picture: breeding,
    live: true,
    text: 'Pair two parents for a provably fair chance at a new banana.',
  },
  {
    title: '3D Open World Game',
    picture: openWorld,
    live: false,
    text: 'Take your bananas off the shelf and roam the Lands.',
  },
];

export function Roadmap(): ReactNode {
  const { roadmap, tenYearPlan } = getConfig().brand ?? {};
  return (
    <Section
      title="Roadmap"
      sticker="Ripening nicely"
      lead={roadmap || tenYearPlan ? undefined : 'Three phases, and ten years to grow.'}
      tone="banana"
    >
      <ol className={styles.phases}>
        {(roadmap ?? USUAL_PHASES).map(({ title, picture, live, text }, index) => (
          <li key={index}>
            <Card>
              {picture && <img src={picture} width={400} height={220} loading="lazy" alt="" />}
              <Row spread>
                <strong>Phase {index + 1}</strong>
                <Badge tone={live ? 'success' : 'info'}>{live ? 'Live' : 'Planned'}</Badge>
              </Row>
              <h3>{title}</h3>
              {text && <p>{text}</p>}
            </Card>
          </li>
        ))}
      </ol>
      <TenYearPlan eras={tenYearPlan} />
    </Section>
  );
}
