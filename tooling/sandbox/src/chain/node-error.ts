/** nodeos's exceptions by name: their code and their `what`. */
const EXCEPTIONS = {
  name_type_exception: [3010001, 'Invalid name'],
  packed_transaction_type_exception: [3010010, 'Invalid packed transaction'],
  transaction_exception: [3040000, 'Transaction exception'],
  tx_no_auths: [3040003, 'Transaction should have at least one required authority'],
  expired_tx_exception: [3040005, 'Expired Transaction'],
  tx_exp_too_far_exception: [3040006, 'Transaction Expiration Too Far'],
  invalid_ref_block_exception: [3040007, 'Invalid Reference Block'],
  tx_duplicate: [3040008, 'Duplicate transaction'],
  eosio_assert_message_exception: [3050003, 'eosio_assert_message assertion failure'],
  account_query_exception: [3060002, 'Account Query Exception'],
  contract_table_query_exception: [3060003, 'Contract Table Query Exception'],
  wasm_execution_error: [3070002, 'Runtime Error Processing WASM'],
  ram_usage_exceeded: [3080001, 'Account using more than allotted RAM usage'],
  tx_cpu_usage_exceeded: [
    3080004,
    'Transaction exceeded the current CPU usage limit imposed on the transaction',
  ],
  deadline_exception: [3080006, 'Transaction took too long'],
  tx_duplicate_sig: [3090001, 'Duplicate signature included'],
  tx_irrelevant_sig: [3090002, 'Irrelevant signature included'],
  unsatisfied_authorization: [
    3090003,
    'Provided keys, permissions, and delays do not satisfy declared authorizations',
  ],
  missing_auth_exception: [3090004, 'Missing required authority'],
  irrelevant_auth_exception: [3090005, 'Irrelevant authority included'],
  unknown_block_exception: [3100002, 'Unknown block'],
  invalid_http_request: [3200006, 'invalid http request'],
} as const;

type Exception = keyof typeof EXCEPTIONS;

/** Every other exception is answered with a 500, also when the caller is at fault. */
const STATUSES: Partial<Record<Exception, [number, string]>> = {
  account_query_exception: [400, 'Account lookup'],
  invalid_http_request: [400, 'Invalid Request'],
  unknown_block_exception: [400, 'Unknown Block'],
  unsatisfied_authorization: [401, 'UnAuthorized'],
  tx_duplicate: [409, 'Conflict'],
};

export class NodeError extends Error {
  constructor(
    readonly exception: Exception,
    detail: string,
  ) {
    super(detail);
  }

  toResponse(): Response {
    const [code, what] = EXCEPTIONS[this.exception];
    const [status, message] = STATUSES[this.exception] ?? [500, 'Internal Service Error'];
    const details = [{ message: this.message, file: '', line_number: 0, method: '' }];
    const error = { code, name: this.exception, what, details };
    return Response.json({ code: status, message, error }, { status });
  }
}
