import { CodedError, errorMessage } from '@bananas/domain/errors';
import type { Remote } from '@bananas/site/remote-list';
import { SiteConfig } from '@bananas/site/site-config';
import * as v from 'valibot';
import { parseJson, readJson } from '../read-json';
import { changeSite } from './change-site';
import { unmetNeeds } from './checks/needs';
import { describeUnknown, unknownKeys } from './checks/unknown-keys';
import { writeHostRules } from './host-rules';
import { HISTORY_FILE, holdsSite, placeEntry, toJson } from './read-site';
import { checkConditions } from './store/check-conditions';
import { openStore } from './store/open-store';

export async function configure(file: string, { to }: { to: string }): Promise<void> {
  const config = await readConfig(file);
  const store = await openStore(to);
  const isNew = !(await holdsSite(store));

  await checkConditions(store, HISTORY_FILE, toJson({ releases: [] }));
  await store.write('config.json', config);
  const hasNewRules = await writeHostRules(store);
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
  if (isNew) console.log(`Made a new site in ${to}.`);
  console.log(`Wrote config.json, _headers, _redirects and nginx.conf to ${to}.`);
  if (hasNewRules && !isNew) {
    console.log("The host's rules changed. Reload nginx, or give your host the new _headers.");
  }
  for (const need of unmet) console.warn(`warning: ${need}.`);
}

/** A key that is nearly a known one is refused, since the known one's default would stand in for it. */
async function readConfig(file: string): Promise<Uint8Array> {
  const given = await readJson(file, v.unknown());
  if (given === undefined) throw new CodedError('no_config', `${file} does not exist.`);
  const json = toJson(given);

  const unknown = unknownKeys(SiteConfig, given);
  for (const { path } of unknown.filter(({ nearest }) => !nearest)) {
    console.warn(`warning: "${path}" is not a known key, and has no effect.`);
  }
  const slips = unknown
    .filter(({ nearest }) => nearest)
    .map((key) => `\n  ${describeUnknown(key)}`)
    .join('');

  try {
    parseJson(file, json, SiteConfig);
  } catch (error) {
    throw new CodedError('bad_file', errorMessage(error) + slips);
  }
  if (slips) throw new CodedError('bad_file', `${file} is not valid:${slips}`);
  return json;
}
