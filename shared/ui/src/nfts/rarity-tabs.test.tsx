import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { RarityTabs } from './rarity-tabs';

function Filter() {
  const [value, setValue] = useState('all');
  return <RarityTabs value={value} onChange={setValue} counts={{ all: 1500, common: 1500 }} />;
}

test('arrow keys choose a tab and wrap around at the ends', async () => {
  render(<Filter />);
  await userEvent.tab();
  for (const [key, name] of [
    ['{ArrowRight}', 'Common 1,500'],
    ['{End}', 'Mythic 0'],
    ['{ArrowRight}', 'All 1,500'],
    ['{ArrowLeft}', 'Mythic 0'],
  ]) {
    await userEvent.keyboard(key);
    expect(document.activeElement).toBe(screen.getByRole('tab', { name, selected: true }));
  }
});
