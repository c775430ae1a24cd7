import { Command, InvalidArgumentError, Option } from 'commander';
import project from '../../../package.json' with { type: 'json' };
import { requireSourceCheckout } from './project';

/** Each command is imported when it runs, so that `--help` never waits for a compiler or a chain. */
export function createProgram(): Command {
  const program = new Command('bananas')
    .description('Run, release and operate the Bananas site.')
    .version(project.version)
    .showHelpAfterError('Add --help to see the usage.');

  program
    .command('start')
    .description('serve the whole site on the offline sandbox')
    .addOption(portOption())
    .addOption(stateDirOption())
    .option('--site <dir>', 'serve this published site folder instead of the current builds')
    .action(async (options) => (await import('./start')).start(options));

  program
    .command('dev')
    .description('serve the sandbox, with hot reload for the shell and the named remotes')
    .argument('[remotes...]', 'the remotes to work on; the others come from their last build')
    .option('--only', 'leave the other remotes out')
    .option('--allow-origin <url>', 'let this staging site load them as overrides')
    .addOption(portOption())
    .addOption(stateDirOption())
    .hook('preAction', needsSource)
    .action(async (remotes, options) => (await import('./dev')).dev(remotes, options));

  program
    .command('new')
    .description('make a remote with a route, a section of the home page and a test')
    .argument('<name>', 'lower-case words joined by hyphens, such as fruit-shop')
    .hook('preAction', needsSource)
    .action(async (name) => (await import('./new-remote')).newRemote(name));

  program
    .command('publish')
    .description('build the shell or one remote, add it to a site folder and make it live')
    .argument('<app>', 'the name of a remote, or "shell"')
    .addOption(siteOption())
    .option('--from <dir>', 'publish this finished build instead of building')
    .action(async (app, options) => (await import('./site/publish')).publish(app, options));

  program
    .command('releases')
    .description("list a site folder's releases, newest first")
    .argument('[app]', 'only those of this remote, or of "shell"')
    .addOption(siteOption())
    .action(async (app, options) => (await import('./site/releases')).listReleases(app, options));

  program
    .command('rollback')
    .description('go back to the release that the live one replaced')
    .argument('<app>', 'the name of a remote, or "shell"')
    .addOption(siteOption())
    .option('--release <id>', 'go to this release instead')
    .action(async (app, options) => (await import('./site/rollback')).rollback(app, options));

  program
    .command('configure')
    .description("check a config, give it to a site folder and write the host's rules from it")
    .argument('<file>', 'the config.json; the examples folder has one for each network')
    .addOption(siteOption())
    .action(async (file, options) => (await import('./site/configure')).configure(file, options));

  program
    .command('bundle')
    .description('bundle the functions and migrations into a folder for the Supabase CLI')
    .requiredOption('--to <dir>', 'gets a "supabase" folder')
    .hook('preAction', needsSource)
    .action(async (options) => (await import('./bundle-functions')).bundleFunctions(options));

  program
    .command('doctor')
    .description('check a configuration against its chain, index and backend, and say what to mend')
    .argument('<config>', "a config.json, or a running site's address")
    .option(
      '--secrets <file>',
      "the functions' settings, to check the hot key and its accounts too",
    )
    .action(async (config, options) => (await import('./doctor/doctor')).doctor(config, options));

  onDeployedGame(program.command('import'))
    .description("take over a running game's stakes and balances from CSV files")
    .requiredOption(
      '--cut-over <time>',
      'imported stakes earn from this time on; UTC unless it says',
    )
    .option(
      '--stakes <file>',
      'columns nft_id, owner, staked_at; optionally is_active, pending_tokens',
    )
    .option('--balances <file>', 'columns owner, balance')
    .option('--paid-out <amount>', 'all that the old game paid out, to charge to the pool')
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2026').choices(['dmy', 'mdy']))
    .option('--apply', 'write it; without this it is a dry run')
    .action(async (options) => (await import('./import/run-import')).runImport(options));

  onDeployedGame(program.command('audit'))
    .description('reconcile the ledger with the chain, and name each difference')
    .option(
      '--adopt',
      'first write payouts that only the chain knows into the books, after a restore',
    )
    .action(async (options) => (await import('./audit')).runAudit(options));

  return program;
}

function onDeployedGame(command: Command): Command {
  return command
    .option('--secrets <file>', "the functions' settings; the environment fills in the rest")
    .option('--database-url <url>', "the game's Postgres; DATABASE_URL by default");
}

function needsSource(command: Command): void {
  requireSourceCheckout(command.name());
}

function portOption(): Option {
  return new Option('--port <port>', "the site's port; remotes take the next one")
    .env('PORT')
    .default(4000)
    .argParser((text) => {
      if (/^\d+$/.test(text) && Number(text) < 65_535) return Number(text);
      throw new InvalidArgumentError('Give a number up to 65534, or 0 for any free port.');
    });
}

function stateDirOption(): Option {
  return new Option('--state-dir <dir>', 'where the sandbox keeps its database and chain')
    .env('SANDBOX_DIR')
    .default('.sandbox')
    .argParser((dir) => dir || '.sandbox');
}

function siteOption(): Option {
  return new Option('--to <dir>', 'the static site folder').env('SITE_DIR').makeOptionMandatory();
}
