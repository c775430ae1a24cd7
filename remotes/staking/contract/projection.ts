import { sumUnits } from '@bananas/domain/money/amount';
import { projectReward } from './rewards';
import { parentPower, periodIndex, type Stakeable } from './staking-rules';

/** `age` is all the time that the NFT has spent staked, in seconds. */
export interface AgedNft extends Stakeable {
  age: number;
}

/** The power once these are staked too. `power` is the real one, which may be under the floor. */
export function powerWith(power: number, joining: readonly Stakeable[]): number {
  return joining.reduce((sum, nft) => sum + parentPower(nft), power);
}

interface Cohort {
  nft: Stakeable;
  size: number;
  ageSum: number;
}

/**
 * What these NFTs earn together over the next `seconds`, if the power stays as it is.
 *
 * Among NFTs of a kind and rarity that start and end in the same periods, the reward is linear in
 * the age. So a cohort of any size earns the same as one whose ages have the same sum, which takes
 * only the two whole ages around its mean.
 */
export function projectEarnings(nfts: readonly AgedNft[], seconds: number, power: number): bigint {
  const cohorts = new Map<string, Cohort>();
  for (const nft of nfts) {
    const key = `${nft.kind} ${nft.rarity} ${periodIndex(nft.age)} ${periodIndex(nft.age + seconds)}`;
    const { size, ageSum } = cohorts.get(key) ?? { size: 0, ageSum: 0 };
    cohorts.set(key, { nft, size: size + 1, ageSum: ageSum + nft.age });
  }
  return sumUnits(
    [...cohorts.values()].map(({ nft, size, ageSum }) => {
      const age = Math.floor(ageSum / size);
      const older = ageSum % size;
      return (
        BigInt(size - older) * projectReward(nft, age, seconds, power) +
        BigInt(older) * projectReward(nft, age + 1, seconds, power)
      );
    }),
  );
}
