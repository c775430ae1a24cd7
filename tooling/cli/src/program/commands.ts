import { Command, InvalidArgumentError, Option } from 'commander';
import project from '../../../../package.json' with { type: 'json' };
import { addLaunchCommands } from './launch-commands';
import { addSiteCommands } from './site-commands';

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
    .description(
      'serve the sandbox, and reload the named remotes, the shell and server code as you edit',
    )
    .argument('[remotes...]', 'the remotes to work on; the others come from their last build')
    .option('--only', 'leave the other remotes out')
    .option('--against <url>', "use this site's config, backend and other remotes, and no sandbox")
    .option('--allow-origin <url>', 'let this staging site load them as overrides')
    .addOption(portOption())
    .addOption(stateDirOption())
    .action(async (remotes, options) => (await import('../dev/dev')).dev(remotes, options));

  program
    .command('build')
    .description("build this folder's remote into dist, or in the repository, the named apps")
    .argument('[apps...]', 'remotes or "shell"; all of them by default')
    .action(async (apps) => (await import('../build')).build(apps));

  program
    .command('new')
    .description('make a whole feature: in the repository a folder, and anywhere else a project')
    .argument('<name>', 'lower-case words joined by hyphens, such as fruit-shop')
    .action(async (name) => (await import('../new/new-feature')).newFeature(name));

  addSiteCommands(program);

  addLaunchCommands(program);

  program
    .command('bundle')
    .description('bundle the functions and migrations into a folder for the Supabase CLI')
    .argument('[feature]', 'only this feature’s functions, or those of the "platform"')
    .requiredOption('--to <dir>', 'gets a "supabase" folder')
    .action(async (feature, options) =>
      (await import('../bundle-functions')).bundleFunctions({ ...options, feature }),
    );

  program
    .command('doctor')
    .description('check a configuration against its chain, index and backend, and say what to fix')
    .argument('<config>', "a config.json, or a running site's address")
    .option(
      '--secrets <file>',
      "the functions' settings, to check the hot key and its accounts too",
    )
    .action(async (config, options) => (await import('../doctor/doctor')).doctor(config, options));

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
    .action(async (options) => (await import('../import/run-import')).runImport(options));

  const rules = program
    .command('rules')
    .description('read or change the prices, odds, cooldown and templates');
  onDeployedGame(rules.command('get'))
    .description('print the rules in force as JSON, with amounts in whole BANANAS')
    .action(async (options) => (await import('../rules/get-rules')).getRules(options));
  onDeployedGame(rules.command('set'))
    .description('put the rules in a file in force, as a new version')
    .argument('<file>', 'JSON, as "rules get" prints it')
    .option('--dry-run', 'check them and list what would change')
    .action(async (file, options) => (await import('../rules/set-rules')).setRules(file, options));

  onDeployedGame(program.command('budget'))
    .description('show or set all that a feature may ever credit')
    .argument('<feature>', 'its folder’s name')
    .argument('[amount]', 'in BANANAS, with what it has credited so far')
    .action(async (feature, amount, options) =>
      (await import('../budget/budget')).budget(feature, amount, options),
    );

  onDeployedGame(program.command('grant'))
    .description("add BANANAS to a collector's off-chain balance, once for each id")
    .argument('<account>', 'it must exist on chain')
    .argument('<amount>', 'in BANANAS')
    .requiredOption('--reason <text>', 'the collector reads it in their history')
    .requiredOption('--id <id>', 'any name for this grant, so that a repeat credits nothing')
    .action(async (account, amount, options) =>
      (await import('../grant/run-grant')).runGrant(account, amount, options),
    );

  onDeployedGame(program.command('audit'))
    .description('reconcile the ledger with the chain, and name each difference')
    .option(
      '--adopt',
      'first write payouts that only the chain knows into the books, after a restore',
    )
    .action(async (options) => (await import('../audit/run-audit')).runAudit(options));

  return program;
}

function onDeployedGame(command: Command): Command {
  return command
    .option('--secrets <file>', "the functions' settings; the environment fills in the rest")
    .option('--database-url <url>', "the game's Postgres; DATABASE_URL by default");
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
