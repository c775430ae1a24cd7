import type { Brand } from '@bananas/site/brand';
import { USUAL_TITLE } from '@bananas/site/page-head';
import { Mascot } from '@bananas/ui/theme/mascot';
import type { ReactNode } from 'react';
import styles from './logo.module.css';

/** `configure` fills each `data-brand` element of the pre-rendered page with the same markup. */
export function Logo({ brand }: { brand: Brand | undefined }): ReactNode {
  return (
    <span className={styles.logo}>
      <i data-brand="logo">{brand?.logo ? <img src={brand.logo} alt="" /> : <Mascot />}</i>
      <span data-brand="title">{brand?.title ? <b>{brand.title}</b> : USUAL_TITLE}</span>
    </span>
  );
}
