import { releaseIdOf } from '@bananas/domain/release-id';
import type { Remote } from '@bananas/site/remote-list';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import styles from './banner.module.css';
import { keepPreview, linkedPreview, previewed } from './choose-release';
import { remoteStore } from './remote-store';

const isCandidate = (release: Remote): boolean => 'percent' in release;

function leavePreview(): void {
  const url = new URL(location.href);
  url.searchParams.delete('preview');
  keepPreview('');
  history.replaceState(null, '', url);
  location.reload();
}

function Named({ release }: { release: Remote }): ReactNode {
  return (
    <>
      <strong>
        {release.name} {release.version}
      </strong>{' '}
      ({releaseIdOf(release)})
    </>
  );
}

function NoCandidate(): ReactNode {
  useEffect(() => void keepPreview(''), []);
  const why = linkedPreview ? 'This link names no candidate release' : 'Your preview has ended';
  return (
    <aside className={styles.banner} aria-label="No candidate">
      <Notice>{why}, so you see the site as it is.</Notice>
    </aside>
  );
}

/** It shows only what `remotes.json` says, so a link cannot put its own words on the page. */
export function PreviewBanner(): ReactNode {
  const { remotes, loads } = useStore(remoteStore);
  if (previewed === null) return null;
  const running = remotes.find(({ name }) => name === previewed);
  const failure =
    running && loads[running.name]?.failures.find(({ release }) => isCandidate(release));
  if (!running || !(failure || isCandidate(running))) {
    return <NoCandidate />;
  }

  const leave = (
    <Button variant="secondary" size="small" onClick={leavePreview}>
      Leave preview
    </Button>
  );
  return (
    <aside className={styles.banner} aria-label={`Preview of ${running.name}`}>
      <Notice tone="warning" action={leave}>
        Preview of <Named release={failure?.release ?? running} />
        {failure ? ` failed. ${failure.message}` : ', which is not live yet.'}
        {!isCandidate(running) && <div>You see version {running.version} instead.</div>}
      </Notice>
    </aside>
  );
}
