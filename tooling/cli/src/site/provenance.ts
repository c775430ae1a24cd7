import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Release } from './read-site';

async function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  // There may be no git, or no repository.
  const answer = await promisify(execFile)('git', args, { cwd }).catch(() => undefined);
  return answer?.stdout.trim() || undefined;
}

async function commitAt(dir: string): Promise<string | undefined> {
  const commit = await git(dir, 'rev-parse', 'HEAD');
  return commit && ((await git(dir, 'status', '--porcelain', '-uno')) ? `${commit}-dirty` : commit);
}

const oneLine = (text: string | undefined): string | undefined =>
  text
    ?.replaceAll(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(0, 100);

/** When the build in `dir` is published, and from which commit. The site serves this, so only `--by` names a person. */
export async function provenance(
  dir: string,
  given: { commit?: string; by?: string },
): Promise<Pick<Release, 'publishedAt' | 'by' | 'commit'>> {
  const { GITHUB_SHA, CI_COMMIT_SHA } = process.env;
  const commit =
    given.commit || GITHUB_SHA || CI_COMMIT_SHA || (await commitAt(dir)) || (await commitAt('.'));
  return {
    publishedAt: new Date().toISOString(),
    by: oneLine(given.by),
    commit: oneLine(commit),
  };
}
