import { createTestHost } from '@bananas/host/test-host';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { Announcements } from './announcements';
import { ImportantMessage } from './important-message';

afterEach(cleanup);

const DROP = 'https://drop.example/';
const NEWS = { label: 'Stake Land', to: '/land', order: 1, text: 'New: Land' };

function shown(props) {
  createTestHost();
  const { container } = render(<Announcements dropUrl={DROP} news={NEWS} {...props} />);
  const links = [...container.querySelectorAll('a')].map((link) => link.getAttribute('href'));
  return [container.textContent, ...links];
}

test('each text that the config leaves out is the usual one, and the rest stay text', () => {
  const texts = { banner: { text: '<b>Hi</b>' }, strip: { button: 'Go' } };
  expect(shown({ texts })).toEqual([
    expect.stringMatching(/^<b>Hi<\/b>Check out our latest drop.*New: LandGo$/),
    DROP,
    '/land',
  ]);
});

test('the strip goes with its remote, unless the config says where it leads', () => {
  const strip = { text: 'Half price' };
  expect(shown({ news: undefined, texts: { strip } }).join()).not.toContain('Half price');
  const own = shown({ news: undefined, texts: { strip: { ...strip, to: '/breed' } } });
  expect(own).toEqual([expect.stringContaining('Half price'), DROP, '/breed']);
});

test('the pre-rendered page shows no text that the config may replace', () => {
  expect(shown({ dropUrl: undefined, news: undefined })).toEqual(['']);
});

test('the closed dialog opens again for another text only', () => {
  const message = (texts) => <ImportantMessage texts={texts} dropUrl={DROP} />;
  const { rerender } = render(message(undefined));
  fireEvent.click(screen.getByRole('button', { name: 'Close' }));
  rerender(message({ button: 'Look' }));
  expect(screen.queryByRole('dialog')).toBeNull();
  rerender(message({ title: 'News', text: 'Season two' }));
  expect(screen.getByRole('dialog', { name: 'News' }).textContent).toContain('Season two');
});
