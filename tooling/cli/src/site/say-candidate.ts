import type { Candidate } from '@bananas/site/remote-list';
import type { Site } from './read-site';

export function describeCandidate({ name, percent }: Pick<Candidate, 'name' | 'percent'>): string {
  return percent === 0 ? `seen only with ?preview=${name}` : `given to ${percent}% of browsers`;
}

/** The first format's shell, which lists no shared versions, knows nothing of candidates. */
export function previewNotes({ shell }: Site): string[] {
  if (!shell || shell.shared) return [];
  return [
    `No browser gets it yet: the live shell ${shell.version} is too old to show candidates. Publish a newer shell.`,
  ];
}
