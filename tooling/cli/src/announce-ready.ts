import type { Sandbox } from '@bananas/sandbox/start-sandbox';

const PARENT_CHECK_MS = 200;
const firstParent = process.ppid;

/** Prints the sandbox's address, and closes it when the process is asked to end. */
export function announceReady(
  sandbox: Pick<Sandbox, 'url' | 'close'>,
  note = `Demo accounts, a wallet and time travel: ${sandbox.url}/sandbox`,
): void {
  const stop = (): void => void sandbox.close().then(() => process.exit(0));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  // npm passes a signal to the shell that it runs a script in, and that shell dies without telling us.
  if (['start', 'dev', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
    setInterval(() => process.ppid === firstParent || stop(), PARENT_CHECK_MS);
  }

  console.log(note);
  console.log(`Ready: ${sandbox.url}`);
}
