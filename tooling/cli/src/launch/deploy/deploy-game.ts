import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { remoteNames, SHELL, WORKSPACE_DIR } from '@bananas/build/apps';
import { PLATFORM } from '@bananas/build/server-roots';
import { CodedError } from '@bananas/domain/errors';
import { checkAgreement } from '../../doctor/check-backend';
import { checkConfig } from '../../site/check-config';
import { configure } from '../../site/configure';
import { currentBuilds } from '../../site/current-builds';
import { describeDeployment, deployBuilds } from '../../site/deploy-builds';
import { CONFIG_FILE, type Game, readGame, SECRETS_FILE, writeConfig } from '../game-folder';
import { requireSameChain } from './check-chain';
import { chooseGameParts } from './check-parts';
import { checksStep, loginStep, scheduleStep, secretsStep } from './game-steps';
import { listParts } from './parts';
import { deployedPart } from './project-state';
import { type Project, readProject } from './read-project';
import { runSteps, type Step } from './run-steps';
import { serverSteps } from './server-steps';
import { upgradeNotes } from './upgrade-notes';
import { withProject } from './with-project';

async function siteStep(
  game: Game,
  { publicKeys, region }: Project,
  to: string | undefined,
  apps: string[],
): Promise<Step> {
  const builds = to ? await currentBuilds(apps) : [];
  return {
    name: 'The site',
    plan: () => (to ? describeDeployment(to, builds, true) : 'Left as it is.'),
    async run() {
      const publicKey = publicKeys.find((key) => key === game.config.backend.publicKey);
      const known = { publicKey: publicKey ?? publicKeys[0], region };
      const backend = { ...game.writtenConfig.backend, ...known };
      await writeConfig(game.dir, {
        ...game.writtenConfig,
        backend,
        siteUrl: game.settings.SITE_ORIGIN,
      });
      if (!to) return 'Left as it is.';

      await configure(join(game.dir, CONFIG_FILE), { to });
      await deployBuilds(to, builds, true);
      return undefined;
    },
  };
}

/** Deploys the platform and the features that come with it. With no `site`, that is left as it is. */
export async function deployGame(
  dir: string,
  site: string | undefined,
  isDryRun = false,
): Promise<void> {
  const game = await readGame(dir);
  // Before anything changes, since the site is the last step.
  if (site)
    await checkConfig(join(dir, CONFIG_FILE), {
      ...game.writtenConfig,
      backend: game.config.backend,
    });
  const { DATABASE_URL: url } = game.secrets;
  if (!url) {
    const message = `Add DATABASE_URL to ${SECRETS_FILE}: the Supabase project's connection string.`;
    throw new CodedError('no_database', message);
  }
  const conflicts = checkAgreement(game.config, game.settings).filter(({ remedy }) => remedy);
  if (conflicts.length > 0) {
    const lines = conflicts.map(({ text }) => `${text}.`);
    throw new CodedError('files_differ', [...lines, conflicts[0]?.remedy].join('\n'));
  }

  await withProject(url, game.secrets, async (open) => {
    const { state, address, cli } = open;
    const found = await readProject(cli, address.projectRef);
    const project = { ...found, region: game.config.backend.region ?? found.region };
    console.log(`Project ${project.name} (${address.projectRef}), for ${game.config.collection}.`);
    await requireSameChain(game, open);

    const all = listParts();
    const parts = chooseGameParts(state, all);
    const leftOut = all.filter((part) => !parts.includes(part)).map(({ name }) => name);
    for (const name of leftOut) console.log(`Kept ${name} as its team deployed it.`);
    const since = deployedPart(state, PLATFORM)?.finished;
    const changelog = await readFile(join(WORKSPACE_DIR, 'CHANGELOG.md'), 'utf8');
    for (const line of since ? upgradeNotes(changelog, since) : []) console.log(line);

    const server = await serverSteps(open, {
      parts,
      range: null,
      backendUrl: game.config.backend.url,
    });
    const apps = [SHELL, ...remoteNames()].filter((name) => !leftOut.includes(name));
    // In an order that a live game survives: tables before the code that needs them, the site last.
    const steps = [
      server.migrations,
      secretsStep(game, open),
      server.functions,
      server.opening,
      scheduleStep(game, open, project.region),
      loginStep(game, project),
      await siteStep(game, project, site, apps),
      checksStep(game),
    ];
    await runSteps(steps, isDryRun);
  });
  if (isDryRun) return;
  console.log(
    site
      ? `\nDeployed. Serve ${site} at ${game.settings.SITE_ORIGIN}.`
      : '\nThe backend is deployed.',
  );
}
