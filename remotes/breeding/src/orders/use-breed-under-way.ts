import { type Activity, useActivity } from '@bananas/host';
import * as v from 'valibot';
import type { Warning } from '../staking/staking-warning';

export const ANOTHER_BREED: Warning = {
  title: 'Your last breed is still under way',
  text: 'Its result will come by itself. Paying now buys a second breed, for a second fee.',
};

const WithResult = v.object({ step: v.literal('done') });

/** A breed that may be paid for and has no result yet. */
export function useBreedUnderWay(): Activity | undefined {
  return useActivity().find(
    ({ kind, state, detail }) =>
      kind === 'breed' && state === 'unconfirmed' && !v.is(WithResult, detail),
  );
}
