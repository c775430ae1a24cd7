import { createTestHost } from '@bananas/host/test-host';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { Gallery } from './gallery';

const NO_TEMPLATE = {
  asset_id: '1099511627776',
  owner: 'alice',
  is_burnable: true,
  schema: { schema_name: 'banana' },
  template: null,
  data: { name: '<b>Bold</b>' },
};

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

const assets = (...data) => Response.json({ success: true, data });

function show(...replies) {
  vi.stubGlobal('fetch', async () => replies.shift());
  render(<Gallery />, createTestHost());
}

test('twelve skeletons hold the place of the mints', () => {
  show(new Promise(() => {}));
  expect(screen.getByRole('list', { busy: true }).children).toHaveLength(12);
});

test('a mint without template or picture is a link to the explorer, its name as text', async () => {
  show(assets(NO_TEMPLATE));
  const link = await screen.findByRole('link', { name: '<b>Bold</b> #1099511627776' });
  expect(link.getAttribute('href')).toMatch(/\/asset\/1099511627776$/);
});

test('a refusal is shown, and Retry asks again', async () => {
  show(new Response('', { status: 403 }), assets());
  await userEvent.click(await screen.findByRole('button', { name: 'Retry' }));
  expect((await screen.findByText('Nothing has been minted yet')).tagName).toBe('P');
});
