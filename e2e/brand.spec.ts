import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { readSite } from '@bananas/cli/site/read-site';
import { readPreview } from '@bananas/cli/test-support/read-preview';
import type { Page } from '@playwright/test';
import { expect, test } from './test-support/fixtures';
import { holdRequests } from './test-support/hold-requests';
import { bananas } from './test-support/next-release';
import { closeImportantMessage } from './test-support/wallet';

const HOSTILE = `</title><script>alert("$&")</script> '$1' &amp;`;
const BRAND = {
  title: `Kiwi ${HOSTILE}`,
  tagline: `Grow </p>${HOSTILE}`,
  description: `An orchard ${HOSTILE}`,
  logo: 'logo.png',
  previewImage: 'https://pictures.example/kiwi.png',
  heroCards: ['One', 'Two', `</ul>${HOSTILE}`, 'Four'].map((title) => ({ title, text: HOSTILE })),
  tokenomics: {
    maxSupply: 50_000_000,
    split: [
      { label: 'Growers', percent: 87.5 },
      { label: HOSTILE, percent: 12.5 },
    ],
  },
  roadmap: [{ title: 'Seeds', live: true, picture: 'logo.png' }, { title: HOSTILE }],
  tenYearPlan: [],
  social: [{ label: `Discord ${HOSTILE}`, url: 'https://discord.example/kiwi' }],
};

const previewAt = async (address: string) => readPreview(await (await fetch(address)).text());

/** The markup and the place of all that `configure` fills in, above the footer. */
function brandedParts(page: Page) {
  return page.locator(':is(header, #hero) [data-brand]').evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const top = part.closest('header, #hero')?.getBoundingClientRect().y ?? 0;
      return { html: part.innerHTML, box: [x, y - top, width, height].map(Math.round) };
    }),
  );
}

test('with no brand, each route has its own preview, with a picture', async ({
  page,
  ownSandbox,
}) => {
  const { url, siteDir } = await ownSandbox();
  const routes = (await readSite(siteDir)).remotes.flatMap((remote) => remote.routes);
  const paths = ['/', ...routes.map(({ path }) => path)];
  const previews = await Promise.all(paths.map((path) => previewAt(url + path)));
  expect(new Set(previews.map(({ title }) => title)).size).toBe(paths.length);
  expect(new Set(previews.map(({ description }) => description)).size).toBe(paths.length);
  for (const { image } of previews) {
    expect((await fetch(image)).headers.get('content-type')).toBe('image/jpeg');
  }

  await page.goto(`${url}/scanner`);
  await page.getByRole('banner').getByRole('link', { name: 'Bananas' }).click();
  await expect(page).toHaveTitle(previews[0]?.title ?? '');
});

test("the owner's brand is in the pages before any script, and stays as it is", async ({
  page,
  ownSandbox,
}, info) => {
  const { url, siteDir, config } = await ownSandbox();
  await copyFile(join(WORKSPACE_DIR, 'shell/public/icon-192.png'), info.outputPath('logo.png'));
  await writeFile(info.outputPath('config.json'), JSON.stringify({ ...config, brand: BRAND }));
  await bananas('configure', info.outputPath('config.json'), '--to', siteDir);

  await test.step('link previews and the home screen', async () => {
    const { title, description, previewImage: image } = BRAND;
    expect(await previewAt(url)).toEqual({ title, description, image });
    expect(await previewAt(`${url}/help/`)).toMatchObject({ title: `Help | ${title}`, image });
    expect(await (await fetch(`${url}/manifest.json`)).json()).toMatchObject({ name: title });
  });

  for (const width of [360, 1280]) {
    await test.step(`the shell draws the hero as the page had it, at ${width} px`, async () => {
      await page.setViewportSize({ width, height: 800 });
      const release = await holdRequests(page, '**/config.json', { times: 1 });
      await page.goto(url);
      await expect(page.locator('[data-prerendered] h1')).toHaveText(BRAND.title);
      await expect(page.locator('#hero li strong')).toHaveText(
        BRAND.heroCards.map(({ title }) => title),
      );
      await page.evaluate(() => document.fonts.ready);
      const before = await brandedParts(page);

      release();
      await expect(page.getByRole('button', { name: /Buy Breed Pass/ }).first()).toBeAttached();
      expect(await brandedParts(page)).toEqual(before);
      await expect(page.locator('#roadmap h3')).toHaveText(['Seeds', HOSTILE]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }

  await closeImportantMessage(page);
  await expect(page.locator('header img')).toHaveJSProperty('naturalWidth', 192);
  await expect(page.locator('#tokenomics figure')).toContainText(
    `87.5% Growers 43,750,00012.5% ${HOSTILE} 6,250,000`,
  );
  await expect(page.getByText(/10M max|Four of every five|Three phases|10-year plan/)).toHaveCount(
    0,
  );
  const footer = page.getByRole('contentinfo');
  await expect(footer.getByRole('link', { name: `Discord ${HOSTILE}` })).toHaveAttribute(
    'href',
    'https://discord.example/kiwi',
  );
  await footer.getByRole('link', { name: 'Help' }).click();
  await expect(page).toHaveTitle(`Help | ${BRAND.title}`);
});
