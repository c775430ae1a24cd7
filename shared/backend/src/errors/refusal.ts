import { CodedError } from '@bananas/domain/errors';

/** An error that is meant for the caller, unlike any other, whose text stays in the log. */
export class Refusal extends CodedError {
  override readonly status: number;

  constructor(status: number, code: string, message: string) {
    super(code, message);
    this.status = status;
  }
}
