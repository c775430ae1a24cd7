import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serviceClient } from '@bananas/backend/supabase/service-client';
import { CodedError } from '@bananas/domain/errors';
import { doctor } from '../../doctor/doctor';
import { addSecrets, CONFIG_FILE, type Game, SECRETS_FILE, toEnvLines } from '../game-folder';
import type { Project } from './read-project';
import type { Step } from './run-steps';
import { scheduleSql } from './schedule-sql';
import type { OpenProject } from './with-project';

/** Supabase refuses names of its own, and the functions need no login of the owner's. */
const STAYS_HERE = /^(SUPABASE_|AWS_|DEVELOPER_PASSWORD$)/;

export function secretsStep(game: Game, { address, cli, workdir }: OpenProject): Step {
  const sent = Object.entries(game.secrets).filter(([name]) => !STAYS_HERE.test(name));
  const values = {
    ...Object.fromEntries(sent),
    DATABASE_URL: address.forFunctions,
    ...address.tlsSettings,
  };
  return {
    name: 'Secrets',
    plan: () => `Would set ${Object.keys(values).join(', ')}.`,
    async run() {
      const file = join(workdir, 'functions.env');
      await writeFile(file, toEnvLines(values), { mode: 0o600 });
      await cli.onProject('secrets', 'set', '--env-file', file);
      // The file may be read-only, and then each command fetches the authority for itself.
      if (address.authority && !game.secrets.DATABASE_CA) {
        await addSecrets(game.dir, address.tlsSettings).catch(() => undefined);
      }
      return `Set ${Object.keys(values).length}.`;
    },
  };
}

export function scheduleStep(game: Game, { db }: OpenProject, region: string | undefined): Step {
  return {
    name: "The worker's schedule",
    plan: () => `Would have pg_cron call the worker at ${game.config.backend.url}.`,
    async run() {
      const vault = {
        project_url: game.config.backend.url,
        worker_secret: game.settings.WORKER_SECRET,
        ...(region && { function_region: region }),
      };
      await db.query(scheduleSql(vault));
      const often =
        "select from cron.job where jobname = 'bananas-worker' and schedule = '10 seconds'";
      return (await db.query(often)).length > 0
        ? 'It runs every 10 seconds while there is work, and otherwise once a minute.'
        : 'It runs only once a minute. For every 10 seconds, upgrade pg_cron to 1.5 and deploy again.';
    },
  };
}

const NO_PASSWORD = `Left out: ${SECRETS_FILE} has no DEVELOPER_PASSWORD.`;

export function loginStep(game: Game, project: Project): Step {
  const [email, password] = [game.settings.DEVELOPER_EMAIL, game.secrets.DEVELOPER_PASSWORD];
  return {
    name: "The developer's login",
    plan: () => (password ? `Would make ${email}, unless it exists.` : NO_PASSWORD),
    async run() {
      if (!password) return NO_PASSWORD;
      const settings = { SUPABASE_URL: game.config.backend.url, supabaseKey: project.secretKey };
      const { admin } = serviceClient({ settings, fetch }).auth;
      const { error } = await admin.createUser({ email, password, email_confirm: true });
      if (!error) return `Made ${email}. Its password is DEVELOPER_PASSWORD in ${SECRETS_FILE}.`;
      if (error.code === 'email_exists') return `${email} exists, and keeps the password it has.`;
      throw new CodedError('no_login', `Supabase did not make ${email}: ${error.message}`);
    },
  };
}

export function checksStep({ dir }: Game): Step {
  return {
    name: 'Checks',
    plan: () => 'Would run "bananas doctor".',
    async run() {
      await doctor(join(dir, CONFIG_FILE), { secrets: join(dir, SECRETS_FILE) });
      return undefined;
    },
  };
}
