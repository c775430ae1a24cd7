import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { VirtualGrid } from './virtual-grid';

afterEach(cleanup);

function show(count) {
  const items = Array.from({ length: count }, (_, index) => `NFT ${index}`);
  render(
    <>
      <VirtualGrid
        label="NFTs"
        items={items}
        getKey={String}
        rowHeight={88}
        renderItem={(item) => <button>{item}</button>}
      />
      <button>After</button>
    </>,
  );
}

test('of 15,000 items only those in view are rendered, each knowing its place', () => {
  show(15_000);
  fireEvent.scroll(screen.getByRole('list').parentElement, { target: { scrollTop: 700_000 } });
  expect(screen.getAllByRole('listitem').length).toBeLessThan(12);
  expect(screen.getByText('NFT 7000').parentElement.getAttribute('aria-posinset')).toBe('7001');
});

test('arrow keys move between items, and Escape leaves the list', async () => {
  show(100);
  await userEvent.click(screen.getByText('NFT 0'));
  await userEvent.keyboard('{ArrowUp}{ArrowDown}{ArrowDown}{ArrowLeft}');
  expect(document.activeElement.textContent).toBe('NFT 1');
  await userEvent.keyboard('{Escape}{Tab}');
  expect(document.activeElement.textContent).toBe('After');
});
