/** By the `provider` of the host's wallet state. */
export const WALLET_NAMES = { wcw: 'WAX Cloud Wallet', anchor: 'Anchor', wombat: 'Wombat' };
