import { CodedError } from '@bananas/domain/errors';
import { performanceLog, signInDeveloper } from '@bananas/host';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { HEALTHY } from './test-support/healthy-views';
import { open } from './test-support/open-panel';

afterEach(cleanup);

test('the next person to sign in sees nothing that the developer loaded', async () => {
  const views: Record<string, unknown> = { ...HEALTHY };
  open(views);
  await screen.findByText('All is well');

  views.controls = new CodedError('not_developer', 'No.', { status: 403 });
  await act(() => signInDeveloper('other@bananas.test', 'password'));
  expect(screen.queryByText('Treasury')).toBeNull();
  await screen.findByText('You are signed in as other@bananas.test. This page is restricted.');
});

test('a view that fails says so in its own card while the rest works', async () => {
  open({ ...HEALTHY, queue: new Error('The database is down.') });
  expect((await screen.findByRole('alert')).textContent).toContain('The database is down.');
  expect(screen.getByText('Needs your attention')).toBeDefined();
  expect(await screen.findByText('100 days')).toBeDefined();
});

test('a switch that the server refused stays off', async () => {
  const host = open({ ...HEALTHY, set_controls: new Error('Not now.') });
  const pause = await screen.findByLabelText<HTMLInputElement>('Pause mints');
  fireEvent.click(pause);
  await expect.poll(() => host.toasts).toEqual([{ kind: 'error', message: 'Not now.' }]);
  expect(pause.checked).toBe(false);
});

test('an ambiguous cap is not sent', async () => {
  const host = open();
  fireEvent.change(await screen.findByLabelText('Daily withdrawal cap'), {
    target: { value: '1,000' },
  });
  fireEvent.click(screen.getByText('Save'));
  expect(screen.getByRole('alert').textContent).toContain('could mean');
  expect(host.calls.filter(({ body }) => body)).toEqual([]);
});

test('local logs show the last 100 on Refresh, and Clear empties them', async () => {
  open();
  await screen.findByText('No logs');
  for (let duration = 0; duration < 101; duration++) {
    performanceLog.record({ category: 'index', action: 'assets', duration, success: true });
  }
  fireEvent.click(screen.getByText('Refresh'));
  expect(screen.getByText('Last 100 of 101')).toBeDefined();
  fireEvent.click(screen.getByText('Clear'));
  expect(screen.getByText('No logs')).toBeDefined();
  expect(performanceLog.read()).toEqual([]);
});

test('a remote can be overridden only where the config allows it', async () => {
  open();
  await screen.findByText('1.2.0');
  expect(screen.queryByText('Override')).toBeNull();
  cleanup();

  const host = open(HEALTHY, { config: { allowRemoteOverrides: true } });
  const value = 'http://127.0.0.1:4010';
  fireEvent.change(await screen.findByLabelText('Dev server address'), { target: { value } });
  fireEvent.click(screen.getByText('Override'));
  expect(host.overrides).toEqual({ staking: value });
});
