import { CodedError, errorMessage } from '@bananas/domain/errors';

/** Reads what was typed on the command line, and names it if that fails. */
export function readOption<Value>(flag: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new CodedError('bad_option', `${flag}: ${errorMessage(error)}`);
  }
}
