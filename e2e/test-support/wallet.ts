import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { test as base, expect } from './fixtures';

export { expect };

export const PROVIDERS = ['anchor', 'wcw', 'wombat'] as const;
type Provider = (typeof PROVIDERS)[number];
type Answer = 'approve' | 'reject';

const BUTTONS = { approve: 'Approve', reject: 'Reject' };
const LOGIN_BUTTONS = {
  anchor: /^(Login with|Connect) Anchor$/,
  wcw: /^(Login with WCW|Connect WAX Cloud Wallet)$/,
  wombat: /^(Login with|Connect) Wombat$/,
};

/** Plays the person at the far end of the real wallet plugins, for one page. */
export function driveWallet(page: Page) {
  const dialog = page.getByRole('dialog', {
    name: /^(Login|(Login|Verification) Failed|Sign|Sign manually|Success!|Transaction (Fee|Error)|Unable to reach device)$/,
  });
  const wombat = page.getByRole('dialog', { name: 'Simulated Wombat' });
  const popups: Page[] = [];
  page.on('popup', (popup) => popups.push(popup));
  let connected: { provider: Provider; account: string; origin: string } | undefined;
  let approving = true;
  let stopped = false;
  let answered = 0;

  async function callAnchor(origin: string, path: string, body?: object) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${origin}/sandbox/anchor/requests${path}`, init);
    if (!response.ok) throw new Error(`Anchor refused: ${await response.text()}`);
    return response.json();
  }

  /** False when no request is waiting. */
  async function answerWaiting(answer: Answer) {
    if (!connected) return false;
    const { provider, account, origin } = connected;
    if (provider === 'anchor') {
      const { requests } = await callAnchor(origin, '');
      const request = requests.findLast((each: { account: string }) => each.account === account);
      if (!request) return false;
      answered += 1;
      await callAnchor(origin, `/${request.id}/${answer}`, {});
    } else if (provider === 'wombat') {
      if (!(await wombat.getByRole('heading', { name: /^Sign as/ }).isVisible())) return false;
      answered += 1;
      await wombat.getByRole('button', { name: BUTTONS[answer] }).click();
    } else {
      const popup = popups.find((each) => !each.isClosed() && each.url().includes('/signing/'));
      if (!popup) return false;
      answered += 1;
      await pressInPopup(popup, answer);
    }
    return true;
  }

  async function answerNext(answer: Answer) {
    await expect.poll(() => answerWaiting(answer), { intervals: [100] }).toBe(true);
  }

  const approver = (async () => {
    for (; !stopped; await sleep(100)) {
      // A test may close its page or sandbox at any moment.
      if (approving) await answerWaiting('approve').catch(() => {});
    }
  })();

  return {
    /** The site's wallet dialog, in any of its variants. */
    dialog,
    /** Wombat's own window. */
    wombat,

    /** Presses a login button of the open page, or the first `within`, and logs in. */
    async connect(provider: Provider, account: string, within: Page | Locator = page) {
      const { origin, pathname } = new URL(page.url());
      if (pathname === '/' && within === page) await closeImportantMessage(page);
      const button = within.getByRole('button', { name: LOGIN_BUTTONS[provider] }).first();
      if (provider === 'anchor') {
        await button.click();
        const link = await launchLink(dialog);
        const { id } = await callAnchor(origin, '', { link });
        await callAnchor(origin, `/${id}/approve`, { account });
      } else if (provider === 'wombat') {
        await button.click();
        await wombat.getByRole('radio', { name: account, exact: true }).check();
        await wombat.getByRole('button', { name: BUTTONS.approve }).click();
      } else {
        const [popup] = await Promise.all([page.waitForEvent('popup'), button.click()]);
        await popup.getByRole('radio', { name: account, exact: true }).check();
        await pressInPopup(popup, 'approve');
      }
      connected = { provider, account, origin };
      await page.waitForFunction((name) => localStorage.walletAccount === name, account);
      await dialog.waitFor({ state: 'hidden' });
    },

    /** Every request to sign is approved until this is turned off. */
    autoApprove(on: boolean) {
      approving = on;
    },
    /** These wait for the next request to sign. */
    approve: () => answerNext('approve'),
    reject: () => answerNext('reject'),
    /** How many requests to sign have been answered. */
    answered: () => answered,

    async stop() {
      stopped = true;
      await approver;
    },
  };
}

/** The request behind the dialog's Launch button. */
export async function launchLink(dialog: Locator) {
  const href = await dialog.getByRole('link', { name: 'Launch Anchor' }).getAttribute('href');
  return new URL(href ?? '').searchParams.get('request') ?? '';
}

export async function pressInPopup(popup: Page, answer: Answer) {
  // The popup may close before the click is reported.
  await popup
    .getByRole('button', { name: BUTTONS[answer] })
    .click()
    .catch((error) => {
      if (!popup.isClosed()) throw error;
    });
  await expect.poll(() => popup.isClosed(), { intervals: [50] }).toBe(true);
}

/** It opens with the home page, and is gone if the test has closed it already. */
export async function closeImportantMessage(page: Page) {
  const message = page.getByRole('dialog', { name: 'Important Message' });
  await page
    .getByRole('button', { name: LOGIN_BUTTONS.anchor, includeHidden: true })
    .or(page.locator('#gallery'))
    .or(message)
    .first()
    .waitFor();
  if (await message.isVisible())
    await message.getByRole('button', { name: 'Close' }).first().click();
}

export const test = base.extend<{ wallet: ReturnType<typeof driveWallet> }>({
  async wallet({ page }, provide) {
    const wallet = driveWallet(page);
    await provide(wallet);
    await wallet.stop();
  },
});
