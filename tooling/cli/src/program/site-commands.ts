import { type Command, InvalidArgumentError, Option } from 'commander';

/** Each command is imported when it runs, so that `--help` waits for none of them. */
export function addSiteCommands(program: Command): void {
  const siteCommand = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(
        new Option('--to <dir>', 'a folder, or s3://bucket/prefix')
          .env('SITE_DIR')
          .makeOptionMandatory(),
      );

  siteCommand('configure', "make a site or change its config, and write the host's rules from it")
    .argument('<file>', 'the config.json; the examples folder has one for each network')
    .action(async (file, options) => (await import('../site/configure')).configure(file, options));

  siteCommand(
    'publish',
    'build the shell or one remote, check it, add it to a site and make it live',
  )
    .argument('<app>', 'the name of a remote, or "shell"')
    .option('--from <dir>', 'publish this finished build instead of building')
    .option('--preview', 'make it the candidate, seen only with ?preview=<app>')
    .option('--over-budget', 'publish it even if its first screen is over the size budget')
    .option('--no-trial', 'publish it without first starting it in a simulated page')
    .option('--commit <id>', "the commit to record; the CI job's or git's by default")
    .option('--by <name>', 'a publisher to record, which anyone can read on the site')
    .action(async (app, options) => (await import('../site/publish')).publish(app, options));

  siteCommand('promote', "make a remote's candidate live, or give it to a share of browsers")
    .argument('<remote>', 'the name of a remote')
    .option('--percent <n>', 'give it to n of 100 browsers, always the same ones', readPercent)
    .action(async (name, options) => (await import('../site/promote')).promote(name, options));

  siteCommand('rollback', 'drop the candidate, or else go back to the last good release')
    .argument('<app>', 'the name of a remote, or "shell"')
    .option('--release <id>', 'go to this release instead')
    .action(async (app, options) => (await import('../site/rollback')).rollback(app, options));

  siteCommand('remove', 'take a remote off a site; its files stay until they are pruned')
    .argument('<remote>', 'the name of a remote')
    .action(async (name, options) => (await import('../site/remove')).remove(name, options));

  siteCommand('prune', 'delete the old releases that no open tab or rollback needs')
    .option(
      '--keep <n>',
      'keep this many earlier releases of each app to roll back to',
      readCount,
      5,
    )
    .option('--days <n>', 'keep what was in use within this many days, for open tabs', readCount, 7)
    .option('--dry-run', 'list them, and delete nothing')
    .action(async (options) => (await import('../site/prune')).prune(options));

  siteCommand('releases', "list a site's releases, newest first")
    .argument('[app]', 'only those of this remote, or of "shell"')
    .action(async (app, options) => (await import('../site/releases')).listReleases(app, options));

  program
    .command('trial-page', { hidden: true })
    .action(async () => (await import('../site/trial/trial-page')).serveTrial());
}

function readPercent(text: string): number {
  const [, digits] = /^(\d{1,3})%?$/.exec(text.trim()) ?? [];
  if (digits && Number(digits) <= 100) return Number(digits);
  throw new InvalidArgumentError('Give a whole number from 0 to 100.');
}

function readCount(text: string): number {
  if (/^\d{1,6}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}
