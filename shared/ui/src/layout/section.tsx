import { type ReactNode, useId } from 'react';
import { classNames } from '../class-names';
import { CardLevel } from './card-level';
import styles from './section.module.css';

interface SectionProps {
  id?: string;
  title: ReactNode;
  /** 1 for the title of a page. */
  level?: 1 | 2;
  /** A few words on a sticker above the title. */
  sticker?: string;
  lead?: ReactNode;
  tone?: 'cream' | 'banana' | 'sky' | 'jungle' | 'plum';
  /** Continues the band above it, which must have the same tone. */
  joined?: boolean;
  /** For a page that people come to work on: a small title, and no lead on a phone. */
  compact?: boolean;
  /** For a page that is all one list: a small phone gives the title's room to the list's first row. */
  dense?: boolean;
  children?: ReactNode;
}

/** A full-width band of colour with a heading and a centred column. */
export function Section({
  id,
  title,
  level = 2,
  sticker,
  lead,
  tone = 'cream',
  joined = false,
  compact = false,
  dense = false,
  children,
}: SectionProps): ReactNode {
  const titleId = useId();
  const Heading = `h${level}` as const;
  return (
    <section
      id={id}
      aria-labelledby={titleId}
      className={classNames(
        styles.section,
        styles[tone],
        joined ? styles.joined : styles.scalloped,
        compact && styles.compact,
        dense && styles.dense,
      )}
      data-surface={tone === 'jungle' || tone === 'plum' ? 'dark' : 'light'}
    >
      <div className={styles.header}>
        {sticker && <p className={styles.sticker}>{sticker}</p>}
        <Heading id={titleId}>{title}</Heading>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      <CardLevel value={level === 1 ? 2 : 3}>{children}</CardLevel>
    </section>
  );
}
