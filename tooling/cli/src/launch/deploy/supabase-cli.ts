import type { SpawnOptions } from 'node:child_process';
import { CodedError, errorCode } from '@bananas/domain/errors';
import { exec } from 'tinyexec';
import * as v from 'valibot';

const MAJOR_VERSION = 3;
const INSTALL = `Install it with "npm install supabase@${MAJOR_VERSION}", then run "npx supabase login".`;

export interface SupabaseCli {
  /** Runs a command on the project, through Supabase's API. */
  onProject(...args: string[]): Promise<unknown>;
  read<Output>(schema: v.GenericSchema<unknown, Output>, ...args: string[]): Promise<Output>;
}

function explainNotFound(error: unknown): never {
  if (errorCode(error) !== 'ENOENT') throw error;
  throw new CodedError('no_supabase_cli', `The Supabase CLI was not found. ${INSTALL}`);
}

/** `hidden` are values that must not reach the screen, should the CLI repeat one in an error. */
export async function openSupabaseCli(
  workdir: string,
  projectRef: string,
  hidden: readonly string[],
): Promise<SupabaseCli> {
  const hide = (text: string): string =>
    hidden.reduce((shown, secret) => shown.replaceAll(secret, '[hidden]'), text);

  async function run(args: string[]): Promise<string> {
    const always = ['--workdir', workdir, '--yes', '--agent', 'no'];
    const nodeOptions: SpawnOptions = { stdio: ['ignore', 'pipe', 'pipe'] };
    const { stdout, stderr, exitCode } = await exec('supabase', [...args, ...always], {
      nodeOptions,
    }).then(undefined, explainNotFound);
    if (exitCode === 0) return stdout;
    const output = `${stderr}${stdout}`.trim();
    const command = args.slice(0, 2).join(' ');
    throw new CodedError('supabase_failed', `"supabase ${command}" said:\n${hide(output)}`);
  }

  const version = await run(['--version']);
  if (Number.parseInt(version) < MAJOR_VERSION) {
    throw new CodedError(
      'old_supabase_cli',
      `The Supabase CLI ${version.trim()} is too old. ${INSTALL}`,
    );
  }
  return {
    onProject: (...args) => run([...args, `--remote=${projectRef}`]),
    async read(schema, ...args) {
      const stdout = await run([...args, '--output', 'json']);
      const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), stdout);
      if (parsed.success) return parsed.output;
      const command = args.slice(0, 2).join(' ');
      throw new CodedError('supabase_failed', `"supabase ${command}" gave an unexpected answer.`);
    },
  };
}
