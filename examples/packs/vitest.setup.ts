import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

// A lazy chunk is compiled when a test first needs it, which can outlast the default of 1 s.
configure({ asyncUtilTimeout: 10_000 });
afterEach(cleanup);
