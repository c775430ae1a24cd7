import * as v from 'valibot';

const SERVICE = /^(?:(?:https|wss):\/\/[a-z0-9.-]+|(?:http|ws):\/\/127\.0\.0\.1)(?::\d+)?$/;

/** Something that a site's policy blocks, until a remote declares it and the owner allows it. */
export const Need = v.pipe(
  v.string(),
  v.check(
    (need) => need === 'worker' || need === 'wasm' || SERVICE.test(need),
    'must be "worker", "wasm" or an origin with no path, such as "https://api.example.com"',
  ),
);
