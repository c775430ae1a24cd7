export const CHAIN_ID = 'ba'.repeat(32);

export const COLLECTION = 'bananasgames';
/** The collection's author and the token's issuer, who funds new accounts. */
export const CREATOR = 'bananasmaker';
export const TOKEN_CONTRACT = 'bananastoken';
export const TREASURY = 'bananasvault';
export const MINTER = 'bananasmints';
/** On the treasury and the minter, with one key. */
export const HOT_PERMISSION = 'hot';

export const SYSTEM_TOKEN = 'eosio.token';
export const COSIGNER = 'boost.wax';
