import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { freePort } from './free-port';

const START_TIMEOUT_MS = 30_000;

const ENGINES = {
  firefox: {
    driver: (port: number) => ['geckodriver', '--port', `${port}`, '--websocket-port', '0'],
    capabilities: {
      browserName: 'firefox',
      // With no name to resolve, nothing can leave this machine.
      'moz:firefoxOptions': { args: ['-headless'], prefs: { 'network.dns.disabled': true } },
    },
  },
  webkit: {
    // WebKitGTK has no headless mode.
    driver: (port: number) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

export const ENGINE_NAMES = ['firefox', 'webkit'] as const;

/** Ends the driver's whole process group, which holds its browser and display. */
async function stop(driver: ChildProcess) {
  if (!driver.pid || driver.exitCode !== null) return;
  process.kill(-driver.pid);
  await once(driver, 'exit');
}

/** Runs `work` in a browser that Playwright cannot drive: the system's own Firefox or WebKit. */
export async function withWebDriver(
  engine: keyof typeof ENGINES,
  work: (browser: WebDriver) => Promise<void>,
) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const [command = '', ...args] = ENGINES[engine].driver(port);
  const driver = spawn(command, args, { detached: true, stdio: 'ignore' });
  try {
    await once(driver, 'spawn');
    await waitForServer(url, START_TIMEOUT_MS);
    const browser = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(ENGINES[engine].capabilities)
      .build();
    await work(browser).finally(() => browser.quit());
  } finally {
    await stop(driver);
  }
}
