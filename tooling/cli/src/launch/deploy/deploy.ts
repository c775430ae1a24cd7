import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { checkAgreement } from '../../doctor/check-backend';
import { type Game, readGame, SECRETS_FILE } from '../game-folder';
import { reachDatabase } from '../reach-database';
import { writeBackend } from './backend-bundle';
import { readProject } from './read-project';
import { type Deployment, STEPS } from './steps';
import { openSupabaseCli } from './supabase-cli';

const NEVER_SHOWN = [
  'DATABASE_URL',
  'HOT_KEY',
  'WALLET_TOKEN_SECRET',
  'WORKER_SECRET',
  'ALERT_WEBHOOK_URL',
];

interface DeployOptions {
  to?: string;
  /** False leaves the site as it is. */
  site: boolean;
  dryRun?: boolean;
}

async function prepare(game: Game, workdir: string, options: DeployOptions): Promise<Deployment> {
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

  const database = await reachDatabase(url, game.secrets);
  const hidden = NEVER_SHOWN.flatMap((name) => game.secrets[name] ?? []);
  const cli = await openSupabaseCli(workdir, database, [...hidden, database.password]);
  const project = await readProject(cli, database.projectRef);
  await writeBackend(workdir);
  const site = options.site ? (options.to ?? join(game.dir, 'site')) : undefined;
  return { game, database, project, cli, workdir, site };
}

async function runSteps(deployment: Deployment, isDryRun: boolean): Promise<void> {
  for (const [place, step] of STEPS.entries()) {
    console.log(`\n[${place + 1}/${STEPS.length}] ${step.name}`);
    try {
      const outcome = await (isDryRun ? step.plan(deployment) : step.run(deployment));
      if (outcome) console.log(outcome);
    } catch (cause) {
      const next = `Step ${place + 1} (${step.name}) failed. Fix the cause, then run this again: repeating is safe.`;
      throw new CodedError('deploy_failed', `${errorMessage(cause)}\n\n${next}`, { cause });
    }
  }
}

export async function deploy(folder: string, options: DeployOptions): Promise<void> {
  const game = await readGame(resolve(folder));
  const workdir = await mkdtemp(join(tmpdir(), 'bananas-deploy-'));
  // It holds secrets for a while, so it goes on Ctrl-C too.
  process.once('exit', () => rmSync(workdir, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

  const deployment = await prepare(game, workdir, options);
  const { project, database, site } = deployment;
  console.log(`Project ${project.name} (${database.projectRef}), for ${game.config.collection}.`);
  await runSteps(deployment, options.dryRun ?? false);

  if (options.dryRun) console.log('\nThis was a dry run. Nothing was changed.');
  else if (site) console.log(`\nDeployed. Serve ${site} at ${game.settings.SITE_ORIGIN}.`);
  else console.log('\nThe backend is deployed.');
}
