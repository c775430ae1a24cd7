import { Card } from '@bananas/ui/layout/card';
import { Notice } from '@bananas/ui/feedback/notice';
import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { Wheel } from '../draw/wheel';
import styles from './game.module.css';
import { SpinButton } from './spin-button';
import type { Roulette } from '../draw/use-roulette';

export function NftRoulette({ roulette }: { roulette: Roulette }): ReactNode {
  return (
    <Card title="NFT Roulette" icon={<Flame />} className={styles.game}>
      <Wheel type="nft" />
      <p>
        Draws one of your own NFTs of this collection, each with the same chance. A Breed Pass or a
        staked NFT is never drawn.
      </p>
      <Notice tone="warning" title="Burns are irreversible">
        Your rarest banana can come up. Once you sign, it is gone for good.
      </Notice>
      <SpinButton roulette={roulette} type="nft" onClick={() => roulette.spin({ type: 'nft' })}>
        Burn Random NFT
      </SpinButton>
    </Card>
  );
}
