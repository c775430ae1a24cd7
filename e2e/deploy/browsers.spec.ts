// Needs Firefox with geckodriver, and WebKitWebDriver with xvfb-run.
import { writeFile } from 'node:fs/promises';
import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { By, type WebDriver } from 'selenium-webdriver';
import { expect, test } from '../test-support/fixtures';
import { bananas as command } from '../test-support/next-release';
import { buildShop, shopRelease } from '../test-support/shop-builds';
import { clickWhenStill, ENGINE_NAMES, withWebDriver } from '../test-support/web-driver';

const PHONE = { width: 500, height: 900 };
const PATIENCE = { timeout: 45_000, intervals: [200] };
const LOGIN_BUTTONS = { anchor: 'Anchor', wcw: 'WCW', wombat: 'Wombat' };

/** A person at the page, who waits until a thing can be pressed or read. */
function visitor(browser: WebDriver) {
  const click = (locator: By) =>
    expect(async () => clickWhenStill(await browser.findElement(locator))).toPass(PATIENCE);
  const named = (start: string) =>
    `*[self::button or self::a or self::label][not(@disabled)][starts-with(normalize-space(.), '${start}') or starts-with(@aria-label, '${start}')]`;
  const text = () => browser.executeScript<string>('return document.body.innerText');

  return {
    click,
    press: (start: string) => click(By.xpath(`//main//${named(start)}`)),
    pressInDialog: (start: string) => click(By.xpath(`//dialog[@open]//${named(start)}`)),
    read: (words: string) => expect.poll(text, PATIENCE).toContain(words),

    /** Works in the window that the site has opened, and comes back when that has closed. */
    async inPopup(work: () => Promise<void>) {
      const site = await browser.getWindowHandle();
      const others = async () => (await browser.getAllWindowHandles()).filter((id) => id !== site);
      await expect(async () => {
        // WebKit opens no window long after a tap, so the site asks for another.
        const [tap] = await browser.findElements(By.xpath(`//${named('Open Cloud Wallet')}`));
        if (tap) await clickWhenStill(tap);
        expect(await others()).toHaveLength(1);
      }).toPass(PATIENCE);
      await browser.switchTo().window((await others()).join());
      await work();
      await expect.poll(others, PATIENCE).toHaveLength(0);
      await browser.switchTo().window(site);
    },

    clickInWombat: (selector: string) =>
      expect(async () => {
        const root = await browser.findElement(By.css('simulated-wombat')).getShadowRoot();
        await clickWhenStill(await root.findElement(By.css(selector)));
      }).toPass(PATIENCE),
  };
}

/** Each wallet's way to approve a login as `account`, and a signature. */
function walletsOf(person: ReturnType<typeof visitor>, account: string, url: string) {
  const radio = `input[value="${account}"]`;
  const approve = 'button[type=submit]';
  async function callAnchor(path: string, body?: object) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    return (await fetch(`${url}/sandbox/anchor/requests${path}`, init)).json();
  }
  const approveOnPhone = () =>
    expect(async () => {
      const { requests } = await callAnchor('');
      expect(await callAnchor(`/${requests[0].id}/approve`, { account })).toEqual({ ok: true });
    }).toPass(PATIENCE);

  return {
    anchor: {
      async login() {
        await person.pressInDialog('Launch Anchor');
        await person.inPopup(async () => {
          await person.click(By.xpath(`//option[.='${account}']`));
          await person.press('Approve');
        });
      },
      sign: approveOnPhone,
    },
    wcw: {
      login: () =>
        person.inPopup(async () => {
          await person.click(By.css(radio));
          await person.click(By.css(approve));
        }),
      sign: () => person.inPopup(() => person.click(By.css(approve))),
    },
    wombat: {
      async login() {
        await person.clickInWombat(radio);
        await person.clickInWombat(approve);
      },
      sign: () => person.clickInWombat(approve),
    },
  };
}

const FONTS = `return ['body', '[data-remote=shop]'].map((each) =>
  getComputedStyle(document.querySelector(each)).fontFamily === 'serif')`;

for (const engine of ENGINE_NAMES) {
  test(`${engine} keeps a remote's styles to its own mounts`, async ({ ownSandbox }) => {
    const { url, siteDir } = await ownSandbox();
    await withWebDriver(engine, async (browser) => {
      // One puts its styles in files, and the other in its scripts.
      for (const builder of ['the plain Rsbuild plugin', 'our preset'] as const) {
        const build = await shopRelease(await buildShop(`${siteDir}-${builder}`, builder), '1.0.0');
        await command('publish', 'shop', '--from', build, '--to', siteDir, '--no-trial');
        await browser.get(`${url}/shop`);
        await visitor(browser).read('Shop 1.0.0');
        expect(await browser.executeScript(FONTS), builder).toEqual([false, true]);
      }
    });
  });

  test(`${engine} connects, stakes, claims and withdraws with each wallet`, async ({
    ownSandbox,
  }) => {
    const sandbox = await ownSandbox();
    await sandbox.freezeClock();

    async function play(browser: WebDriver, provider: keyof typeof LOGIN_BUTTONS) {
      const { name } = await sandbox.createAccount({
        cloudWallet: provider === 'wcw',
        assets: [{ template_id: LAND_TEMPLATES.rare, count: 1 }],
      });
      const person = visitor(browser);
      const wallet = walletsOf(person, name, sandbox.url)[provider];
      await browser.get(`${sandbox.url}/stake-banana-land`);
      await person.press(`Login with ${LOGIN_BUTTONS[provider]}`);
      await wallet.login();
      await person.press('Stake #');
      await wallet.sign();
      await person.read('Staked successfully');

      await sandbox.advanceDays(30);
      await browser.navigate().refresh();
      await person.read('Nothing left to stake');
      await person.press('Claim #');
      await person.read('Claimed 9');
      await person.press('Withdraw');
      await person.pressInDialog('Max');
      await person.pressInDialog('Withdraw');
      await expect.poll(() => sandbox.balanceOf(name), PATIENCE).toBe(bananas(9600));
      await person.read('Withdraw sent');
      await browser.executeScript('localStorage.clear()');
    }

    await withWebDriver(engine, async (browser) => {
      await browser.manage().window().setRect(PHONE);
      try {
        for (const provider of ['wcw', 'wombat', 'anchor'] as const) {
          await test.step(provider, () => play(browser, provider));
        }
      } finally {
        await writeFile(
          test.info().outputPath('last.png'),
          await browser.takeScreenshot(),
          'base64',
        );
      }
    });
  });
}
