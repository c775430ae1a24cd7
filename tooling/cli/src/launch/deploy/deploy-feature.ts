import type { Queryable } from '@bananas/backend/database/database';
import { type App, isSourceCheckout } from '@bananas/build/apps';
import { readDeclaration } from '@bananas/build/read-declaration';
import { PLATFORM } from '@bananas/build/server-roots';
import { CodedError } from '@bananas/domain/errors';
import { validRange } from 'semver';
import { buildOwnRemote } from '../../build';
import { readSecrets } from '../../read-secrets';
import { currentBuild } from '../../site/current-builds';
import { deployBuilds, describeDeployment } from '../../site/deploy-builds';
import { readBuild } from '../../site/read-build';
import { openSite } from '../../site/read-site';
import type { BackendOptions } from '../../with-backend';
import { checkFeature } from './check-parts';
import { listParts } from './parts';
import { runSteps, type Step } from './run-steps';
import { serverSteps } from './server-steps';
import { withProject } from './with-project';

interface Options extends BackendOptions {
  dryRun?: boolean | undefined;
}

/** The build is made and checked first, so that one which the site refuses ships no server either. */
async function siteStep(app: App, to: string): Promise<Step> {
  await openSite(to);
  if (!isSourceCheckout()) await buildOwnRemote(app);
  const build = await (isSourceCheckout()
    ? currentBuild(app.name)
    : readBuild(app.name, app.distDir));
  const planned = await describeDeployment(to, [build], false);
  return {
    name: 'The site',
    plan: () => planned,
    run: () => deployBuilds(to, [build], false).then(() => undefined),
  };
}

async function readBackendUrl(db: Queryable): Promise<string> {
  const [found] = await db.query<{ url: string }>(
    "select rtrim(decrypted_secret, '/') as url from vault.decrypted_secrets where name = 'project_url'",
  );
  if (found) return found.url;
  throw new CodedError(
    'deploy_refused',
    `The game's deployment is unfinished. Run "bananas deploy" in its folder first.`,
  );
}

/** Ships one feature's tables, functions and remote, and nothing else. With no `site`, not the remote. */
export async function deployFeature(
  app: App,
  site: string | undefined,
  options: Options,
): Promise<void> {
  const parts = listParts();
  const [part, platform] = [app.name, PLATFORM].map((name) =>
    parts.find((each) => each.name === name),
  );
  const env = await readSecrets(options.secrets);
  const url = options.databaseUrl ?? env.DATABASE_URL;
  const { platform: range = `^${platform?.version}` } = await readDeclaration(app);
  if (!validRange(range)) {
    const message = `"platform" in remote.config.ts must be a range of versions, such as "^2.0.0".`;
    throw new CodedError('bad_declaration', message);
  }
  if (part && !url)
    throw new CodedError('no_database', 'Give --database-url, or set DATABASE_URL.');
  const last = site ? [await siteStep(app, site)] : [];

  if (part && platform && url) {
    await withProject(url, env, async (open) => {
      console.log(`${app.name} ${part.version}, for the project ${open.address.projectRef}.`);
      checkFeature(open.state, part, range, platform);
      const backendUrl = await readBackendUrl(open.db);
      const { migrations, functions, opening } = await serverSteps(open, {
        parts: [part],
        range,
        backendUrl,
      });
      await runSteps([migrations, functions, opening, ...last], options.dryRun);
    });
  } else {
    await runSteps(last, options.dryRun);
  }
  if (!options.dryRun) console.log(`\nDeployed ${app.name}.`);
}
