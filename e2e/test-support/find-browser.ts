import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Every name but the loopback's fails to resolve, so nothing can leave this machine. */
export const BROWSER_ARGS = [
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

// The headless shell comes first: it is Chromium without the windows, and needs less CPU.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);

  const browser = chosen || installedBrowser() || downloadBrowser() || aptBrowser();
  if (browser) return browser;
  throw new Error(
    'The browser tests need Chrome or Chromium, and neither could be found or installed. ' +
      'Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to it.',
  );
}

function installedBrowser() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...APPLICATIONS, chromium.executablePath()].find((path) => existsSync(path));
}

function downloadBrowser() {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, playwright, 'install', '--no-shell', 'chromium');
  return installedBrowser();
}

function aptBrowser() {
  if (process.getuid?.() !== 0) return undefined;
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-qq', '-y', 'chromium');
  return installedBrowser();
}

function run(command: string, ...args: string[]) {
  spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
