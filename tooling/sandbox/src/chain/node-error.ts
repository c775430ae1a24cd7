/** nodeos's exceptions by name: their code, their `what`, and the HTTP status of the reply. */
const EXCEPTIONS = {
  parse_error_exception: [4, 'Parse Error', 400],
  name_type_exception: [3010001, 'Invalid name', 500],
  packed_transaction_type_exception: [3010010, 'Invalid packed transaction', 500],
  transaction_exception: [3040000, 'Transaction exception', 500],
  tx_no_auths: [3040003, 'Transaction should have at least one required authority', 500],
  expired_tx_exception: [3040005, 'Expired Transaction', 500],
  tx_exp_too_far_exception: [3040006, 'Transaction Expiration Too Far', 500],
  invalid_ref_block_exception: [3040007, 'Invalid Reference Block', 500],
  tx_duplicate: [3040008, 'Duplicate transaction', 409],
  eosio_assert_message_exception: [3050003, 'eosio_assert_message assertion failure', 500],
  account_query_exception: [3060002, 'Account Query Exception', 400],
  contract_table_query_exception: [3060003, 'Contract Table Query Exception', 500],
  wasm_execution_error: [3070002, 'Runtime Error Processing WASM', 500],
  ram_usage_exceeded: [3080001, 'Account using more than allotted RAM usage', 500],
  tx_cpu_usage_exceeded: [
    3080004,
    'Transaction exceeded the current CPU usage limit imposed on the transaction',
    500,
  ],
  tx_duplicate_sig: [3090001, 'Duplicate signature included', 500],
  tx_irrelevant_sig: [3090002, 'Irrelevant signature included', 401],
  unsatisfied_authorization: [
    3090003,
    'Provided keys, permissions, and delays do not satisfy declared authorizations',
    401,
  ],
  missing_auth_exception: [3090004, 'Missing required authority', 500],
  irrelevant_auth_exception: [3090005, 'Irrelevant authority included', 500],
  unknown_block_exception: [3100002, 'Unknown block', 400],
  invalid_http_request: [3200006, 'invalid http request', 400],
} as const;

const STATUS_TEXT = {
  400: 'Invalid Request',
  401: 'UnAuthorized',
  409: 'Conflict',
  500: 'Internal Service Error',
};

export class NodeError extends Error {
  constructor(
    readonly exception: keyof typeof EXCEPTIONS,
    detail: string,
  ) {
    super(detail);
  }

  toResponse(): Response {
    const [code, what, status] = EXCEPTIONS[this.exception];
    const details = [{ message: this.message, file: '', line_number: 0, method: '' }];
    const error = { code, name: this.exception, what, details };
    return Response.json({ code: status, message: STATUS_TEXT[status], error }, { status });
  }
}
