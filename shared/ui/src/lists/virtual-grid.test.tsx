import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { VirtualGrid } from './virtual-grid';

afterEach(() => {
  cleanup();
  fireEvent.scroll(window, { target: { scrollY: 0 } });
});

function show(count, firstRows) {
  const items = Array.from({ length: count }, (_, index) => `NFT ${index}`);
  render(
    <>
      <VirtualGrid
        label="NFTs"
        items={items}
        getKey={String}
        rowHeight={88}
        firstRows={firstRows}
        renderItem={(item) => <button>{item}</button>}
      />
      <button>After</button>
    </>,
  );
}

test('of 15,000 items only those in view are rendered, each knowing its place', () => {
  show(15_000);
  fireEvent.scroll(window, { target: { scrollY: 700_000 } });
  expect(screen.getAllByRole('listitem').length).toBeLessThan(16);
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

test.each([
  [3, false],
  [4, true],
])('of %i items the first 3 rows show, with a way to the rest: %s', (count, hasMore) => {
  show(count, { count: 3, more: 'See all' });
  expect(screen.getAllByRole('listitem')).toHaveLength(3);
  expect(screen.queryByText('See all') !== null).toBe(hasMore);
});
