import { CircleCheck, Info, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './notice.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: OctagonAlert };

interface NoticeProps {
  /** `danger` is announced at once, so keep it for what has just gone wrong. */
  tone?: keyof typeof ICONS;
  title?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', title, action, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      className={classNames(styles.notice, styles[tone])}
      role={tone === 'danger' ? 'alert' : undefined}
      data-surface="light"
    >
      <div className={styles.message}>
        <Icon />
        <div>
          {title && <strong className={styles.title}>{title}</strong>}
          {children}
        </div>
      </div>
      {action}
    </div>
  );
}
