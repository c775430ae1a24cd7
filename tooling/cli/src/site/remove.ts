import { SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { releaseIdOf } from '@bananas/domain/release-id';
import { changeSite } from './change-site';
import { openSite, rowOf } from './read-site';
import { takeOffSite } from './switch-release';

/** The files stay until `prune`, so that open tabs keep working and the removal can be undone. */
export async function remove(name: string, { to }: { to: string }): Promise<void> {
  if (name === SHELL) {
    throw new CodedError(
      'no_removal',
      'The shell cannot be removed: the site is nothing without it.',
    );
  }
  const undoesIt = await changeSite(await openSite(to), (site) => {
    if (!rowOf([...site.remotes, ...site.candidates], name)) {
      const names = site.remotes.map((remote) => remote.name).join(', ') || 'no remotes';
      throw new CodedError(
        'no_such_remote',
        `No remote named "${name}" is in ${to}, which has ${names}.`,
      );
    }
    const live = rowOf(site.remotes, name);
    const candidate = rowOf(site.candidates, name);
    site.removed = {
      ...site.removed,
      [name]: {
        live: releaseIdOf(live),
        candidate: candidate && { id: releaseIdOf(candidate) ?? '', percent: candidate.percent },
      },
    };
    takeOffSite(site, name);
    // A release of format 1 cannot be made live again.
    return { result: (live ?? candidate)?.federation && releaseIdOf(live ?? candidate) };
  });
  console.log(`${name} is no longer in ${to}.`);
  if (undoesIt)
    console.log(`To undo this: bananas rollback ${name} --release ${undoesIt} --to ${to}`);
}
