import { readFile, writeFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';

export async function editFile(file: string, from: string, to: string) {
  const text = await readFile(file, 'utf8');
  expect(text).toContain(from);
  await writeFile(file, text.replace(from, to));
}

/** Changes the greeting of a new remote's page, and expects it on screen without a page load. */
export async function expectHotReload(page: Page, remoteDir: string, greeting = 'Hello') {
  await expect(page.getByText(`${greeting}, `)).toBeVisible();
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await editFile(`${remoteDir}/src/main-page.tsx`, greeting, 'Goodbye');
  await expect(page.getByText('Goodbye, ')).toBeVisible();
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
}
