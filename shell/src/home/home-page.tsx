import type { SiteConfig } from '@bananas/site/site-config';
import { Slot } from '@bananas/host';
import { leadsTo, navLinks } from '@bananas/site/nav-links';
import type { Remote } from '@bananas/site/remote-list';
import type { ReactNode } from 'react';
import { Announcements } from './announcements';
import { Hero } from './hero';
import { ImportantMessage } from './important-message';
import { Today } from './today';

/** The pre-rendered page is built knowing neither. */
interface HomeProps {
  config?: SiteConfig;
  remotes?: readonly Remote[];
}

export function HomePage({ config, remotes }: HomeProps): ReactNode {
  const hasSection = (to: string): boolean => remotes?.some((each) => leadsTo(each, to)) ?? true;
  const { links, announcements: texts, brand } = config ?? {};
  return (
    <>
      {links && <ImportantMessage texts={texts?.dialog} dropUrl={links.drop} />}
      {links && <Today />}
      <Announcements
        texts={texts}
        dropUrl={links?.drop}
        news={navLinks(remotes ?? [], 'strip')[0]}
      />
      <Hero brand={brand} marketUrl={links?.market} hasSection={hasSection} />
      <Slot name="home" />
    </>
  );
}
