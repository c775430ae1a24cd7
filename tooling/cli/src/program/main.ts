import { errorCode, errorMessage } from '@bananas/domain/errors';
import { createProgram } from './commands';

try {
  await createProgram().parseAsync();
} catch (error) {
  // An error with a code was foreseen and says enough. Any other is a bug, and its stack helps.
  console.error(errorCode(error) ? `error: ${errorMessage(error)}` : error);
  process.exit(1);
}
