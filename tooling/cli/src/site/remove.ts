import { SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { changeSite } from './change-site';
import { liveReleaseId, openSite, rowOf } from './read-site';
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
    // A release of format 1 cannot be made live again.
    const result = rowOf(site.remotes, name)?.federation && liveReleaseId(site, name);
    takeOffSite(site, name);
    return { result };
  });
  console.log(`${name} is no longer in ${to}.`);
  if (undoesIt)
    console.log(`To undo this: bananas rollback ${name} --release ${undoesIt} --to ${to}`);
}
