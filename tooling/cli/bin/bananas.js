#!/usr/bin/env node
import { isSourceCheckout, setUp } from './set-up/set-up.js';

// Everything runs in this one process, so that a signal meant for the command reaches it.
if (isSourceCheckout()) {
  setUp();
  const { register } = await import('tsx/esm/api');
  register();
  await import('../src/program/main.ts');
} else {
  await import('../dist/main.js');
}
