import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { NftImage } from './nft-image';

const CID = `Qm${'a'.repeat(44)}`;
const GATEWAYS = ['https://one.test', 'https://two.test'];

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const show = (media) => render(<NftImage media={media} gateways={GATEWAYS} alt="King" />);
const address = () => screen.getByAltText('King').getAttribute('src');

test('a dead gateway gives way to the next, a picture to a video, and that to a placeholder', () => {
  show({ image: CID });
  expect(address()).toBe(`https://one.test/ipfs/${CID}`);
  fireEvent.error(screen.getByAltText('King'));
  expect(address()).toBe(`https://two.test/ipfs/${CID}`);
  fireEvent.error(screen.getByAltText('King'));
  for (const gateway of GATEWAYS) {
    const video = screen.getByLabelText('King');
    expect(video).toMatchObject({ tagName: 'VIDEO', src: `${gateway}/ipfs/${CID}` });
    fireEvent.error(video);
  }
  expect(screen.getByTitle('No picture').textContent).toBe('King');
});

test('a slow gateway is timed from when the picture comes into view, and may still win', () => {
  let comeIntoView;
  vi.useFakeTimers();
  vi.spyOn(HTMLImageElement.prototype, 'complete', 'get').mockReturnValue(false);
  vi.stubGlobal(
    'IntersectionObserver',
    class extends IntersectionObserver {
      constructor(report) {
        super(report);
        comeIntoView = () => report([{ isIntersecting: true }]);
      }
    },
  );
  const { container } = show({ image: CID });
  const addresses = () =>
    [...container.querySelectorAll('img')].map(({ src }) => new URL(src).host);
  act(() => void vi.advanceTimersByTime(60_000));
  expect(addresses()).toEqual(['one.test']);

  comeIntoView();
  act(() => void vi.advanceTimersByTime(8_000));
  expect(addresses()).toEqual(['one.test', 'two.test']);
  fireEvent.load(screen.getByAltText('King'));
  expect(addresses()).toEqual(['one.test']);
});

test('gateways that all fail are tried again, a few times', () => {
  vi.useFakeTimers();
  const { container } = show({ image: CID });
  let rounds = 0;
  for (; container.querySelector('img'); rounds++) {
    for (let tries = 0; tries < 4; tries++) fireEvent.error(container.querySelector('img, video'));
    act(() => void vi.advanceTimersByTime(60_000));
  }
  expect(rounds).toBe(5);
});

test('an NFT with only a video shows that', () => {
  show({ video: CID });
  expect(screen.getByLabelText('King')).toMatchObject({
    tagName: 'VIDEO',
    src: `https://one.test/ipfs/${CID}`,
  });
});

test('a javascript: address reaches no element', () => {
  const { container } = show({ image: 'javascript:alert(1)' });
  expect(container.innerHTML).not.toContain('javascript');
  expect(screen.getByTitle('No picture')).toBeDefined();
});
