import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TextField } from './field';

test('a field is named by its label and described by its error', () => {
  render(<TextField label="Amount" error="Too much" />);
  const field = screen.getByRole('textbox', { name: 'Amount', description: 'Too much' });
  expect(field.getAttribute('aria-invalid')).toBe('true');
});
