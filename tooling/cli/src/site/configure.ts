import { CodedError } from '@bananas/domain/errors';
import { SiteConfig } from '@bananas/domain/site-config';
import * as v from 'valibot';
import { readJson } from '../read-json';
import { changeSite } from './change-site';
import { writeHostRules } from './host-rules';
import { placeEntry, readSite } from './read-site';

export async function configure(file: string, { to }: { to: string }): Promise<void> {
  const given = await readJson(file, SiteConfig);
  if (!given) throw new CodedError('no_config', `${file} does not exist.`);
  const config = v.parse(SiteConfig, given);

  await changeSite(to, async (writer) => {
    await writer.writeJson('config.json', given);
    const site = await readSite(to);
    await writeHostRules(writer, site);
    await writer.writeJson('remotes.json', {
      remotes: site.remotes.map((remote) => ({
        ...remote,
        entry: placeEntry(remote.entry, config),
      })),
    });
  });
  console.log(`Wrote config.json, _headers, _redirects and nginx.conf to ${to}.`);
}
