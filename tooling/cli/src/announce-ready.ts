import type { Sandbox } from '@bananas/sandbox/start-sandbox';

/** Prints the sandbox's address, and closes it when the process is asked to end. */
export function announceReady(sandbox: Sandbox): void {
  // Ctrl-C arrives twice under npm: from the terminal, and passed on by npm.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void sandbox.close().then(() => process.exit(0)));
  }
  console.log(`Demo accounts, a wallet and time travel: ${sandbox.url}/sandbox`);
  console.log(`Ready: ${sandbox.url}`);
}
