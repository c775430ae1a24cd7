import type { Candidate } from '@bananas/site/remote-list';

export function describeCandidate({ name, percent }: Pick<Candidate, 'name' | 'percent'>): string {
  return percent === 0 ? `seen only with ?preview=${name}` : `given to ${percent}% of browsers`;
}
