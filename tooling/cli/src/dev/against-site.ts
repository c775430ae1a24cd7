import { CodedError, errorMessage } from '@bananas/domain/errors';
import { listen } from '@bananas/sandbox/server/listen';
import { createStaticSite } from '@bananas/sandbox/server/static-site';
import { type Remote, RemoteList } from '@bananas/site/remote-list';
import { SiteConfig } from '@bananas/site/site-config';
import { html } from 'hono/html';
import * as v from 'valibot';
import { parseJson } from '../read-json';

export interface SiteMirror {
  url: string;
  /** The site's live remotes, at its own addresses. */
  remotes: Remote[];
  /** Puts the banner that names the site on the shell's page. */
  withBanner(page: string): string;
  close(): Promise<void>;
}

async function readSiteFile<Schema extends v.GenericSchema>(
  address: string,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const refuse = (why: string): never => {
    throw new CodedError('no_site', `${address} cannot be read: ${why}. Is that a Bananas site?`);
  };
  const reply = await fetch(address, { signal: AbortSignal.timeout(15_000) }).catch(
    (error: Error) => refuse(errorMessage(error.cause ?? error)),
  );
  if (!reply.ok) refuse(`it answers HTTP ${reply.status}`);
  return v.parse(schema, parseJson(address, new Uint8Array(await reply.arrayBuffer()), schema));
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
  const config = await readSiteFile(`${origin}/config.json`, SiteConfig);
  const { remotes } = await readSiteFile(`${origin}/remotes.json`, RemoteList);
  const local = await listen(port, 'the site');
  const remotesUrl = config.remotesUrl ?? origin;
  // The last of these has the policy let dev servers in.
  local.serve(
    createStaticSite(siteDir, {
      ...config,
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
