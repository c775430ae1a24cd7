import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver, type WebElement } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { freePort } from './free-port';

const START_TIMEOUT_MS = 30_000;
const STILL_MS = 550;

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

/** Runs in the page. Resolves once `target` has been drawn in one place for `stillMs`. */
async function comeToRest(target: Element, stillMs: number) {
  target.scrollIntoView({ block: 'center', behavior: 'instant' });
  let place = '';
  let since = 0;
  do {
    await new Promise(requestAnimationFrame);
    const now = JSON.stringify(target.getBoundingClientRect());
    if (now !== place) [place, since] = [now, performance.now()];
  } while (performance.now() - since < stillMs);
}

/**
 * WebDriver works out where a thing is and presses there a moment later, which misses a button in
 * a dialog that is still opening. The wait is also longer than the shell's double tap.
 */
export async function clickWhenStill(target: WebElement) {
  await target.getDriver().executeScript(comeToRest, target, STILL_MS);
  await target.click();
}
