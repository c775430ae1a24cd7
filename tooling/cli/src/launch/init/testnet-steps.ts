import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { getTokenStat } from '@bananas/clients/chain/token';
import { formatAmount, TOKEN_SYMBOL, toQuantity } from '@bananas/domain/money/amount';
import { CodedError } from '@bananas/domain/errors';
import { rarityLabel } from '@bananas/domain/nfts/rarity';
import { MAX_SUPPLY } from '@bananas/staking/contract/staking-rules';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { ABI, Serializer } from '@wharfkit/antelope';
import { readCollection } from '../../doctor/check-collection';
import { findTemplates, type NeededTemplate } from './find-templates';
import { getAbi, type SetUpAction, type SetUpStep, SYSTEM_CONTRACT } from './set-up-request';

/** The chain bills ten bytes of RAM for each byte of code. */
const RAM_PER_CODE_BYTE = 10;
/** For an ABI and a token's rows, or for a collection and its templates. */
const RAM_FOR_ROWS = 10_000;

const FORMAT = [
  { name: 'name', type: 'string' },
  { name: 'rarity', type: 'string' },
  { name: 'img', type: 'image' },
];

function buyRam(account: string, bytes: number): SetUpAction {
  const data = { payer: account, receiver: account, bytes };
  return { account: SYSTEM_CONTRACT, name: 'buyrambytes', data };
}

function nftAction(name: string, data: SetUpAction['data']): SetUpAction {
  return { account: NFT_CONTRACT, name, data };
}

/** The token contract that the sandbox runs. */
function readContract(extension: 'wasm' | 'abi'): Promise<Buffer> {
  const { resolve } = createRequire(import.meta.url);
  return readFile(resolve(`proton-tsc/external/xtokens/xtokens.${extension}`));
}

const installTokenContract: SetUpStep = async (chain, { config }) => {
  const { tokenContract: account } = config;
  const installed = await getAbi(chain, account);
  if (installed?.getActionType('transfer') && installed.getActionType('issue')) return undefined;
  if (installed) {
    throw new CodedError('other_contract', `${account} has a contract that is not a token's.`);
  }
  const code = await readContract('wasm');
  const abi = Serializer.encode({ object: ABI.from(String(await readContract('abi'))) });
  return {
    signer: account,
    purpose: `Put a token contract on ${account}, and buy the RAM for it.`,
    actions: [
      buyRam(account, code.length * RAM_PER_CODE_BYTE + RAM_FOR_ROWS),
      {
        account: SYSTEM_CONTRACT,
        name: 'setcode',
        data: { account, vmtype: 0, vmversion: 0, code: code.toString('hex') },
      },
      { account: SYSTEM_CONTRACT, name: 'setabi', data: { account, abi } },
    ],
  };
};

const createToken: SetUpStep = async (chain, { settings }) => {
  const { TOKEN_CONTRACT: account, TREASURY_ACCOUNT: issuer } = settings;
  if (await getTokenStat(chain, account)) return undefined;
  return {
    signer: account,
    purpose: `Create ${TOKEN_SYMBOL}, for ${issuer} to issue.`,
    actions: [
      { account, name: 'create', data: { issuer, maximum_supply: toQuantity(MAX_SUPPLY) } },
    ],
  };
};

const fillTreasury: SetUpStep = async (chain, { settings }) => {
  const { TOKEN_CONTRACT: account, TREASURY_ACCOUNT: to } = settings;
  const token = await getTokenStat(chain, account);
  // A host that is a moment behind has not seen the token yet.
  const { supply = 0n, issuer = to, maxSupply = MAX_SUPPLY } = token ?? {};
  if (supply > 0n || issuer !== to) return undefined;
  return {
    signer: to,
    purpose: `Issue ${formatAmount(maxSupply)} ${TOKEN_SYMBOL} to ${to}.`,
    actions: [{ account, name: 'issue', data: { to, quantity: toQuantity(maxSupply), memo: '' } }],
  };
};

function attributesOf({ name, rarity }: NeededTemplate): object[] {
  const texts = Object.entries({ name, ...(rarity && { rarity: rarityLabel(rarity) }) });
  return texts.map(([key, text]) => ({ key, value: ['string', text] }));
}

const createTemplates: SetUpStep = async (chain, { config, settings }) => {
  const { COLLECTION: collection_name, TREASURY_ACCOUNT, MINTER_ACCOUNT } = settings;
  const { schemas, missing } = await findTemplates(chain, config);
  if (missing.length === 0) return undefined;

  const collection = await readCollection(chain, collection_name);
  const signer = collection?.authorized_accounts[0] ?? collection?.author ?? TREASURY_ACCOUNT;
  const ours = { authorized_creator: signer, collection_name };
  const newSchemas = new Set(missing.map(({ schema }) => schema));
  for (const schema of schemas) newSchemas.delete(schema);
  const createCollection = nftAction('createcol', {
    author: signer,
    collection_name,
    allow_notify: true,
    authorized_accounts: [...new Set([signer, MINTER_ACCOUNT])],
    notify_accounts: [],
    market_fee: 0,
    data: [],
  });
  const what = collection ? '' : `the collection ${collection_name} and `;
  return {
    signer,
    purpose: `Create ${what}${missing.length} templates, and buy the RAM for them.`,
    actions: [
      buyRam(signer, RAM_FOR_ROWS),
      ...(collection ? [] : [createCollection]),
      ...[...newSchemas].map((schema_name) =>
        nftAction('createschema', { ...ours, schema_name, schema_format: FORMAT }),
      ),
      ...missing.map((template) =>
        nftAction('createtempl', {
          ...ours,
          schema_name: template.schema,
          transferable: true,
          burnable: true,
          max_supply: 0,
          immutable_data: attributesOf(template),
        }),
      ),
    ],
  };
};

/** What a game on mainnet has already. */
export const TESTNET_STEPS = [installTokenContract, createToken, fillTreasury, createTemplates];
