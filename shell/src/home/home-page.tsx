import type { SiteConfig } from '@bananas/domain/site-config';
import { Slot } from '@bananas/host';
import type { ReactNode } from 'react';
import { Announcements } from './announcements';
import { Hero } from './hero';
import { ImportantMessage } from './important-message';

/** `links` is undefined in the pre-rendered page, which is built without a config. */
export function HomePage({ links }: { links?: SiteConfig['links'] | undefined }): ReactNode {
  return (
    <>
      {links && <ImportantMessage dropUrl={links.drop} />}
      <Announcements dropUrl={links?.drop} />
      <Hero marketUrl={links?.market} />
      <Slot name="home" />
    </>
  );
}
