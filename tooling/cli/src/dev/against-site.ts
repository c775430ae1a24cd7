import { mkdir } from 'node:fs/promises';
import { request } from '@bananas/clients/request';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { listen } from '@bananas/sandbox/server/listen';
import { createStaticSite } from '@bananas/sandbox/server/static-site';
import { mapPictures } from '@bananas/site/brand-pictures';
import { type Remote, RemoteList } from '@bananas/site/remote-list';
import { SiteConfig } from '@bananas/site/site-config';
import { html } from 'hono/html';
import type * as v from 'valibot';
import { connect } from '../doctor/check-hosts';

export interface SiteMirror {
  url: string;
  /** The site's live remotes, at its own addresses. */
  remotes: Remote[];
  /** Puts the banner that names the site on the shell's page. */
  withBanner(page: string): string;
  close(): Promise<void>;
}

function readSiteFile<Content>(
  origin: string,
  path: string,
  answer: v.GenericSchema<unknown, Content>,
): Promise<Content> {
  return request(connect(origin), { path, answer }).catch((error: unknown) => {
    throw new CodedError('no_site', `${origin}${path} cannot be read: ${errorMessage(error)}`);
  });
}

/** Serves `siteDir` on loopback with a running site's config, so that the page calls its backend. */
export async function mirrorSite(
  address: string,
  siteDir: string,
  port: number,
): Promise<SiteMirror> {
  if (!/^https?:\/\//i.test(address.trim()) || !URL.canParse(address)) {
    const message = `--against takes a site's address, such as https://bananas.example, and got "${address}".`;
    throw new CodedError('bad_option', message);
  }
  const { origin } = new URL(address);
  const config = await readSiteFile(origin, '/config.json', SiteConfig);
  const { remotes } = await readSiteFile(origin, '/remotes.json', RemoteList);
  await mkdir(siteDir, { recursive: true });
  const local = await listen(port, 'the site');
  const remotesUrl = config.remotesUrl ?? origin;
  // The last of these has the policy let dev servers in.
  local.serve(
    createStaticSite(siteDir, {
      ...config,
      brand: config.brand && mapPictures(config.brand, (picture) => new URL(picture, origin).href),
      remotesUrl,
      sandbox: false,
      allowRemoteOverrides: true,
    }),
  );

  const banner = await html`<aside
    aria-label="Site in use"
    style="padding: 0.4rem 1rem; background: var(--danger); color: white; text-align: center; overflow-wrap: anywhere"
  >
    This page uses the backend of <strong>${origin}</strong>. What you do here happens there.
  </aside>`;
  return {
    url: local.url,
    remotes: remotes.map((row) => ({ ...row, entry: new URL(row.entry, origin).href })),
    withBanner: (page) => page.replace('<body>', () => `<body>${String(banner)}`),
    close: () => local.close(),
  };
}
