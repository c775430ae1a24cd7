import type { Command } from 'commander';

export function addLaunchCommands(program: Command): void {
  program
    .command('init')
    .description("write a new game's config and secrets, and show what its accounts must sign")
    .argument('[folder]', 'gets config.json and secrets.env', '.')
    .option('--network <name>', 'mainnet, testnet, or the address of a running sandbox')
    .option('--collection <name>', 'the AtomicAssets collection')
    .option('--token-contract <account>', 'the account of the BANANAS contract')
    .option('--treasury <account>', 'the account that pays withdrawals')
    .option('--site-url <url>', "the site's address")
    .option('--ipfs-gateway <url>', "a gateway that serves the collection's pictures")
    .option('--email <address>', "the developer's login")
    .option('--database-url <url>', "the Supabase project's connection string")
    .option('--minter <account>', 'the account that mints; the treasury by default')
    .option('--supabase-url <url>', "the project's address, if it has a domain of its own")
    .option('--no-wait', 'show the next request to sign, and stop')
    .action(async (folder, options) => (await import('../launch/init/init')).init(folder, options));

  program
    .command('deploy')
    .description("deploy or upgrade a game, or in a feature's folder that feature; safe to repeat")
    .argument('[folder]', 'has the files that "init" wrote, or a remote.config.ts', '.')
    .option(
      '--to <site>',
      'a folder or s3://bucket/prefix; by default "site" in a game\'s folder, and SITE_DIR for a feature',
    )
    .option(
      '--database-url <url>',
      "for a feature: the project's connection string; DATABASE_URL by default",
    )
    .option('--secrets <file>', 'for a feature: a file that has DATABASE_URL')
    .option('--no-site', 'leave the site as it is')
    .option('--dry-run', 'say what each step would do, and change nothing')
    .action(async (folder, options) =>
      (await import('../launch/deploy/deploy')).deploy(folder, options),
    );
}
