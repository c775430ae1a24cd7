import { act, cleanup, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TimeLeft } from './time-left';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  cleanup();
  vi.useRealTimers().restoreAllMocks();
});

const shown = () => screen.getByRole('timer').textContent;
const pass = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

test('a time that is up stays up at each new answer, and is not "any moment" for long', () => {
  const { rerender } = render(<TimeLeft readAt={Date.now()} secondsLeft={0} />);
  const texts = new Set();
  for (let answers = 0; answers < 30; answers++) {
    pass(1400);
    rerender(<TimeLeft readAt={Date.now()} secondsLeft={0} />);
    texts.add(shown());
  }
  expect([...texts]).toEqual(['Any moment now', 'Taking longer than usual']);
});

test('with no answer, or offline, it says that it does not know', () => {
  render(<TimeLeft readAt={Date.now()} secondsLeft={170} />);
  pass(10_000);
  expect(shown()).toBe('About 2m 40s left');
  pass(16_000);
  expect(shown()).toContain('not known just now');
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  pass(1000);
  expect(shown()).toContain('You are offline');
});
