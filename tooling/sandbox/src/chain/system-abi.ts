import { ABI } from '@wharfkit/antelope';

const PARTS = {
  permission_level: { actor: 'name', permission: 'name' },
  key_weight: { key: 'public_key', weight: 'uint16' },
  permission_level_weight: { permission: 'permission_level', weight: 'uint16' },
  wait_weight: { wait_sec: 'uint32', weight: 'uint16' },
  authority: {
    threshold: 'uint32',
    keys: 'key_weight[]',
    accounts: 'permission_level_weight[]',
    waits: 'wait_weight[]',
  },
};
const ACTIONS = {
  updateauth: { account: 'name', permission: 'name', parent: 'name', auth: 'authority' },
  linkauth: { account: 'name', code: 'name', type: 'name', requirement: 'name' },
  setcode: { account: 'name', vmtype: 'uint8', vmversion: 'uint8', code: 'bytes' },
  setabi: { account: 'name', abi: 'bytes' },
  buyrambytes: { payer: 'name', receiver: 'name', bytes: 'uint32' },
};

/** The actions of `eosio` that setting up a game needs. */
export const SYSTEM_ABI = ABI.from({
  structs: Object.entries({ ...PARTS, ...ACTIONS }).map(([name, fields]) => ({
    name,
    base: '',
    fields: Object.entries(fields).map(([field, type]) => ({ name: field, type })),
  })),
  actions: Object.keys(ACTIONS).map((name) => ({ name, type: name, ricardian_contract: '' })),
});
