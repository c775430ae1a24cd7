import { CodedError } from '@bananas/domain/errors';
import type { Remote } from '@bananas/site/remote-list';
import * as v from 'valibot';
import { readJson } from '../read-json';
import { changeSite } from './change-site';
import { unmetNeeds } from './checks/needs';
import { checkConfig } from './check-config';
import { writeHostRules } from './host-rules';
import { brandWarnings } from './brand-warnings';
import { HISTORY_FILE, holdsSite, placeEntry, toJson } from './read-site';
import { checkConditions } from './store/check-conditions';
import { openStore } from './store/open-store';
import { writeChanged } from './store/write-changed';

export async function configure(file: string, { to }: { to: string }): Promise<void> {
  const given = await readJson(file, v.unknown());
  if (given === undefined) throw new CodedError('no_config', `${file} does not exist.`);
  const { config, pictures, warnings } = await checkConfig(file, given);
  for (const warning of warnings) console.warn(`warning: ${warning}`);
  const store = await openStore(to);
  const isNew = !(await holdsSite(store));

  await checkConditions(store, HISTORY_FILE, toJson({ releases: [] }));
  await writeChanged(store, pictures);
  await store.write('config.json', toJson(config));
  const unmet = await changeSite(store, (site) => {
    const place = <Row extends Remote>(row: Row): Row => ({
      ...row,
      entry: placeEntry(row.entry, site.config),
    });
    site.remotes = site.remotes.map(place);
    site.candidates = site.candidates.map(place);
    site.fallbacks = site.fallbacks.map(place);
    const rows = [...site.remotes, ...site.candidates];
    return { result: new Set(rows.flatMap((row) => unmetNeeds(row, site.config))) };
  });
  const hasNewRules = await writeHostRules(store);
  if (isNew) console.log(`Made a new site in ${to}.`);
  console.log(`Wrote config.json, _headers, _redirects and nginx.conf to ${to}.`);
  if (hasNewRules && !isNew) {
    console.log("The host's rules changed. Reload nginx, or give your host the new _headers.");
  }
  for (const warning of [...unmet, ...(await brandWarnings(store))]) {
    console.warn(`warning: ${warning}.`);
  }
}
