import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { findApp, isSourceCheckout } from '@bananas/build/apps';
import { openOwnRemote } from '@bananas/build/own-remote';
import { CodedError } from '@bananas/domain/errors';
import { resolveSite } from '../../site/store/open-store';
import type { BackendOptions } from '../../with-backend';
import { deployFeature } from './deploy-feature';
import { deployGame } from './deploy-game';

interface DeployOptions extends BackendOptions {
  to?: string;
  /** False leaves the site as it is. */
  site: boolean;
  dryRun?: boolean;
}

export async function deploy(folder: string, options: DeployOptions): Promise<void> {
  const dir = resolve(folder);
  const isFeature = existsSync(join(dir, 'remote.config.ts'));
  const site = options.to ?? (isFeature ? process.env.SITE_DIR || undefined : undefined);
  const to = site === undefined ? undefined : resolveSite(site);
  const secrets = options.secrets && resolve(options.secrets);
  // Server code from another repository is found by the current folder.
  if (existsSync(dir)) process.chdir(dir);

  if (!isFeature) {
    if (secrets || options.databaseUrl) {
      const message = `--secrets and --database-url are for a feature's folder. A game's has its own secrets.env.`;
      throw new CodedError('bad_option', message);
    }
    return deployGame(dir, options.site ? (to ?? join(dir, 'site')) : undefined, options.dryRun);
  }
  if (options.site && !to) {
    throw new CodedError(
      'no_site',
      'Give the site with --to, or leave it as it is with --no-site.',
    );
  }
  const app = isSourceCheckout() ? findApp(basename(dir)) : openOwnRemote();
  return deployFeature(app, options.site ? to : undefined, { ...options, secrets });
}
