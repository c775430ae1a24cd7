import { Link } from '@bananas/host';
import { type Announcements as Texts, USUAL_BANNER } from '@bananas/site/announcements';
import type { NavLink } from '@bananas/site/remote-list';
import { buttonClass } from '@bananas/ui/controls/button';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import type { ReactNode } from 'react';
import styles from './announcements.module.css';

const BUTTON = buttonClass({ variant: 'secondary', size: 'small' });

/** The pre-rendered page has none of these. It keeps the space, and shows no text that may be wrong. */
interface AnnouncementsProps {
  texts: Texts | undefined;
  dropUrl: string | undefined;
  /** A remote's link for the strip. */
  news: NavLink | undefined;
}

export function Announcements({ texts, dropUrl, news }: AnnouncementsProps): ReactNode {
  const banner = { ...USUAL_BANNER, ...texts?.banner };
  const strip = { text: news?.text, button: news?.label, to: news?.to, ...texts?.strip };
  return (
    <div className={styles.announcements}>
      <div className={styles.banner}>
        {dropUrl && (
          <>
            <p>{banner.text}</p>
            <ExternalLink className={BUTTON} href={dropUrl}>
              {banner.button}
            </ExternalLink>
          </>
        )}
      </div>
      <div className={styles.strip}>
        {strip.to && (
          <>
            {strip.text && <p>{strip.text}</p>}
            <Link className={BUTTON} to={strip.to}>
              {strip.button ?? 'Open'}
            </Link>
          </>
        )}
      </div>
    </div>
  );
}
