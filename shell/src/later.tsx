/*
 * What no first screen needs. `App` fetches it as soon as the page is drawn, and with it all else in
 * the chunk named "later": the wallet's dialog and the activity list, which must open offline too.
 */

import type { ReactNode } from 'react';
import { startLogUploads } from './performance/upload-log';
import { OverrideBanner } from './remotes/override-banner';
import { PreviewBanner } from './remotes/preview-banner';

// A developer's page may be using a live backend, whose logs are for its visitors.
if (process.env.NODE_ENV !== 'development') startLogUploads();

export function Banners(): ReactNode {
  return (
    <>
      <OverrideBanner />
      <PreviewBanner />
    </>
  );
}
