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

/** Who is publishing the build in `dir`, from which commit, and when. Never an email: the site serves this. */
export async function provenance(
  dir: string,
  given: { commit?: string; by?: string },
): Promise<Pick<Release, 'publishedAt' | 'publishedBy' | 'commit'>> {
  const { GITHUB_SHA, GITHUB_ACTOR, CI_COMMIT_SHA, GITLAB_USER_LOGIN, USER, USERNAME } =
    process.env;
  const commit =
    given.commit || GITHUB_SHA || CI_COMMIT_SHA || (await commitAt(dir)) || (await commitAt('.'));
  const by =
    given.by ||
    GITHUB_ACTOR ||
    GITLAB_USER_LOGIN ||
    (await git(dir, 'config', 'user.name')) ||
    (await git('.', 'config', 'user.name')) ||
    USER ||
    USERNAME;
  return {
    publishedAt: new Date().toISOString(),
    publishedBy: oneLine(by),
    commit: oneLine(commit),
  };
}
