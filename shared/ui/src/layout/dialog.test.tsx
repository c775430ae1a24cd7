import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { Dialog } from './dialog';

afterEach(cleanup);

function open() {
  const onClose = vi.fn();
  const { unmount } = render(
    <Dialog title="Withdraw" onClose={onClose}>
      <p>How much?</p>
    </Dialog>,
  );
  return { onClose, unmount, dialog: screen.getByRole('dialog', { name: 'Withdraw' }) };
}

test('the close button and the backdrop each ask to close it', async () => {
  const { onClose, dialog } = open();
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  await userEvent.click(dialog);
  expect(onClose).toHaveBeenCalledTimes(2);
});

test('a press that starts inside does not close it, wherever it ends', () => {
  const { onClose, dialog } = open();
  fireEvent.mouseDown(screen.getByText('How much?'));
  fireEvent.click(dialog);
  expect(onClose).not.toHaveBeenCalled();
});

test.each([[['cancel']], [['cancel', 'close']], [['close']]])(
  'Escape asks once to close it, when the browser reports %j',
  (types) => {
    const { onClose, dialog } = open();
    for (const type of types) {
      if (type === 'close') dialog.removeAttribute('open');
      fireEvent(dialog, new Event(type));
    }
    expect(onClose).toHaveBeenCalledOnce();
  },
);

test('giving up on a file picker inside does not close it', () => {
  const { onClose } = open();
  fireEvent(screen.getByText('How much?'), new Event('cancel', { bubbles: true }));
  expect(onClose).not.toHaveBeenCalled();
});

test('being unmounted is not reported as a dismissal', () => {
  const { onClose, unmount } = open();
  unmount();
  expect(onClose).not.toHaveBeenCalled();
});
