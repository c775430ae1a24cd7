import type { SiteConfig } from '@bananas/site/site-config';
import { getConfig, Slot } from '@bananas/host';
import { leadsTo, navLinks } from '@bananas/site/nav-links';
import type { Remote } from '@bananas/site/remote-list';
import type { ReactNode } from 'react';
import { Announcements } from './announcements';
import { Hero } from './hero';
import { ImportantMessage } from './important-message';
import { Today } from './today';

/** The pre-rendered page is built knowing neither. */
interface HomeProps {
  links?: SiteConfig['links'];
  remotes?: readonly Remote[];
}

export function HomePage({ links, remotes }: HomeProps): ReactNode {
  const hasSection = (to: string): boolean => remotes?.some((each) => leadsTo(each, to)) ?? true;
  const texts = links && getConfig().announcements;
  return (
    <>
      {links && <ImportantMessage texts={texts?.dialog} dropUrl={links.drop} />}
      {links && <Today />}
      <Announcements
        texts={texts}
        dropUrl={links?.drop}
        news={navLinks(remotes ?? [], 'strip')[0]}
      />
      <Hero marketUrl={links?.market} hasSection={hasSection} />
      <Slot name="home" />
    </>
  );
}
