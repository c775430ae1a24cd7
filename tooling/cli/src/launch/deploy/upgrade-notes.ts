import { gt } from 'semver';

const OWNERS = '### If you run a game';

/** What the changelog tells an owner of each version after `since`, oldest first. */
export function upgradeNotes(changelog: string, since: string): string[] {
  const sections = [...changelog.matchAll(/^## (\d+\.\d+\.\d+)\s([^]*?)(?=^## |(?![^]))/gm)];
  return sections.toReversed().flatMap(([, version = '', text = '']) => {
    const [forOwners = ''] = text.split(OWNERS)[1]?.split('\n#') ?? [];
    const [, , ...rows] = forOwners.matchAll(/^\|(.*)\|(.*)\|/gm);
    if (!gt(version, since) || rows.length === 0) return [];
    const steps = rows.map(([, change, step]) => `- ${change?.trim()}.\n  To do: ${step?.trim()}.`);
    return [`What ${version} changes:`, ...steps];
  });
}
