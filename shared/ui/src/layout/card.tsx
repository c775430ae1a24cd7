import { type ComponentProps, type ReactNode, use } from 'react';
import { CardLevel } from './card-level';
import styles from './card.module.css';
import { classNames } from '../class-names';

interface CardProps extends Omit<ComponentProps<'div'>, 'title'> {
  title?: ReactNode;
  level?: 2 | 3 | 4;
  icon?: ReactNode;
  /** Stands opposite the title. */
  actions?: ReactNode;
  tone?: 'paper' | 'banana' | 'leaf' | 'berry' | 'sky';
}

export function Card({
  title,
  level,
  icon,
  actions,
  tone = 'paper',
  className,
  children,
  ...rest
}: CardProps): ReactNode {
  const sectionLevel = use(CardLevel);
  const Heading = `h${level ?? sectionLevel}` as const;
  return (
    <div
      className={classNames(styles.card, styles[tone], className)}
      data-surface="light"
      {...rest}
    >
      {title !== undefined && (
        <div className={styles.header}>
          <Heading className={styles.title}>
            {icon && <span className={styles.icon}>{icon}</span>}
            {title}
          </Heading>
          {actions}
        </div>
      )}
      {children}
    </div>
  );
}
