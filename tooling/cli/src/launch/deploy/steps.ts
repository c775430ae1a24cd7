import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { workerOf } from '@bananas/backend/features/server-code';
import { serviceClient } from '@bananas/backend/supabase/service-client';
import { remoteNames, SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { doctor } from '../../doctor/doctor';
import { configure } from '../../site/configure';
import { publish } from '../../site/publish';
import {
  addSecrets,
  CONFIG_FILE,
  type Game,
  SECRETS_FILE,
  toEnvLines,
  writeConfig,
} from '../game-folder';
import type { ProjectDatabase } from '../reach-database';
import type { Project } from './read-project';
import { scheduleSql } from './schedule-sql';
import type { SupabaseCli } from './supabase-cli';

export interface Deployment {
  game: Game;
  database: ProjectDatabase;
  project: Project;
  cli: SupabaseCli;
  /** A private temporary folder, which holds the backend's bundle. */
  workdir: string;
  /** Undefined leaves the site as it is. */
  site: string | undefined;
}

/** Each may be run again at any time, and then leaves the same state. */
export interface Step {
  name: string;
  /** Says what `run` would do, and changes nothing. */
  plan(deployment: Deployment): string | Promise<string>;
  run(deployment: Deployment): Promise<string | undefined>;
}

/** Supabase refuses names of its own, and the functions need no login of the owner's. */
const STAYS_HERE = /^(SUPABASE_|AWS_|DEVELOPER_PASSWORD$)/;

/** Features add migrations on their own, so a new one may be older than the last one applied. */
async function pushMigrations(cli: SupabaseCli, ...flags: string[]): Promise<string[]> {
  const output = await cli.onDatabase('db', 'push', '--include-all', ...flags);
  return [...new Set(output.match(/\d{14}_[\w-]+\.sql/g))];
}

const migrations: Step = {
  name: 'Migrations',
  async plan({ cli }) {
    const files = await pushMigrations(cli, '--dry-run');
    return files.length > 0 ? `Would apply ${files.join(', ')}.` : 'The database is up to date.';
  },
  async run({ cli }) {
    const files = await pushMigrations(cli);
    return files.length > 0 ? `Applied ${files.length}.` : 'The database is up to date.';
  },
};

function functionSecrets({ game, database }: Deployment): Record<string, string> {
  const sent = Object.entries(game.secrets).filter(([name]) => !STAYS_HERE.test(name));
  return {
    ...Object.fromEntries(sent),
    DATABASE_URL: database.forFunctions,
    ...database.tlsSettings,
  };
}

const secrets: Step = {
  name: 'Secrets',
  plan: (deployment) => `Would set ${Object.keys(functionSecrets(deployment)).join(', ')}.`,
  async run(deployment) {
    const [file, values] = [join(deployment.workdir, 'functions.env'), functionSecrets(deployment)];
    await writeFile(file, toEnvLines(values), { mode: 0o600 });
    await deployment.cli.onProject('secrets', 'set', '--env-file', file);
    const { game, database } = deployment;
    // The file may be read-only, and then each command fetches the authority for itself.
    if (database.authority && !game.secrets.DATABASE_CA) {
      await addSecrets(game.dir, database.tlsSettings).catch(() => undefined);
    }
    return `Set ${Object.keys(values).length}.`;
  },
};

async function listFunctions({ workdir }: Deployment): Promise<string> {
  return (await readdir(join(workdir, 'supabase/functions'))).join(', ');
}

const functions: Step = {
  name: 'Functions',
  plan: async (deployment) => `Would deploy ${await listFunctions(deployment)}.`,
  async run(deployment) {
    await deployment.cli.onProject('functions', 'deploy', '--use-api');
    return `Deployed ${await listFunctions(deployment)}.`;
  },
};

function regionOf({ game, project }: Deployment): string | undefined {
  return game.config.backend.region ?? project.region;
}

const schedule: Step = {
  name: "The worker's schedule",
  plan: ({ game }) => `Would have pg_cron call the worker at ${game.config.backend.url}.`,
  async run(deployment) {
    const { game, cli, workdir } = deployment;
    const region = regionOf(deployment);
    const file = join(workdir, 'schedule.sql');
    const vault = {
      project_url: game.config.backend.url,
      worker_secret: game.settings.WORKER_SECRET,
      ...(region && { function_region: region }),
    };
    const deployed = await readdir(join(workdir, 'supabase/functions'));
    const working = remoteNames().filter((name) => deployed.includes(workerOf(name)));
    await writeFile(file, scheduleSql(vault, working), { mode: 0o600 });
    await cli.onDatabase('db', 'query', '--file', file);

    const query = "select schedule from cron.job where jobname = 'bananas-worker'";
    return (await cli.onDatabase('db', 'query', query)).includes('10 seconds')
      ? 'It runs every 10 seconds.'
      : 'It runs only once a minute. For every 10 seconds, upgrade pg_cron to 1.5 and deploy again.';
  },
};

const NO_PASSWORD = `Left out: ${SECRETS_FILE} has no DEVELOPER_PASSWORD.`;

const login: Step = {
  name: "The developer's login",
  plan: ({ game }) =>
    game.secrets.DEVELOPER_PASSWORD
      ? `Would make ${game.settings.DEVELOPER_EMAIL}, unless it exists.`
      : NO_PASSWORD,
  async run({ game, project }) {
    const [email, password] = [game.settings.DEVELOPER_EMAIL, game.secrets.DEVELOPER_PASSWORD];
    if (!password) return NO_PASSWORD;
    const settings = { SUPABASE_URL: game.config.backend.url, supabaseKey: project.secretKey };
    const { admin } = serviceClient({ settings, fetch }).auth;
    const { error } = await admin.createUser({ email, password, email_confirm: true });
    if (!error) return `Made ${email}. Its password is DEVELOPER_PASSWORD in ${SECRETS_FILE}.`;
    if (error.code === 'email_exists') return `${email} exists, and keeps the password it has.`;
    throw new CodedError('no_login', `Supabase did not make ${email}: ${error.message}`);
  },
};

const site: Step = {
  name: 'The site',
  plan: ({ site: to }) =>
    to ? `Would publish ${[SHELL, ...remoteNames()].join(', ')} to ${to}.` : 'Left as it is.',
  async run(deployment) {
    const { game, project, site: to } = deployment;
    const { publicKeys } = project;
    const publicKey = publicKeys.find((key) => key === game.config.backend.publicKey);
    const known = { publicKey: publicKey ?? publicKeys[0], region: regionOf(deployment) };
    const backend = { ...game.writtenConfig.backend, ...known };
    await writeConfig(game.dir, { ...game.writtenConfig, backend });
    if (!to) return 'Left as it is.';

    await configure(join(game.dir, CONFIG_FILE), { to });
    for (const app of [SHELL, ...remoteNames()]) await publish(app, { to });
    return undefined;
  },
};

const checks: Step = {
  name: 'Checks',
  plan: () => 'Would run "bananas doctor".',
  async run({ game: { dir } }) {
    await doctor(join(dir, CONFIG_FILE), { secrets: join(dir, SECRETS_FILE) });
    return undefined;
  },
};

/** In an order that a live game survives: tables before the code that needs them, the site last. */
export const STEPS: readonly Step[] = [
  migrations,
  secrets,
  functions,
  schedule,
  login,
  site,
  checks,
];
