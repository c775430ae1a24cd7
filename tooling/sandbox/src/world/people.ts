import { parseQuantity, sumUnits, toDecimal, toQuantity } from '@bananas/domain/money/amount';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { PrivateKey } from '@wharfkit/antelope';
import { walletKey } from '../chain/accounts';
import type { PlainAction } from '../chain/actions';
import type { Chain } from '../chain/chain';
import { nameToValue } from '../chain/names';
import { TOKEN_CONTRACT } from '../chain/system-accounts';
import { balancesOf } from '../chain/table-rows';
import { rowsFrom } from '../chain/tables';
import type { NftRecords } from '../nft-index/nft-records';
import { createAccount, type CreatedAccount } from './create-account';
import { action, createTemplate, mint, tokenTransfer } from './game-actions';
import type { MintRequest, TemplateRequest } from './game-actions';
import { push } from './push';

export interface AccountSummary {
  name: string;
  /** A decimal. */
  bananas: string;
  nfts: number;
  cloudWallet: boolean;
}

/** Sees and changes the chain directly: no signature is needed, and no fault gets in the way. */
export interface People {
  /** Takes the body of `POST /sandbox/accounts`. */
  createAccount: (request: unknown) => CreatedAccount;
  /** People's accounts, without contracts and the game's own. */
  accounts: () => AccountSummary[];
  privateKeyOf: (name: string) => PrivateKey | undefined;
  balanceOf: (name: string) => bigint;
  assetsOf: (name: string) => string[];
  templateOf: (assetId: string) => number | undefined;
  transferTokens: (from: string, to: string, units: bigint, memo?: string) => void;
  transferAssets: (from: string, to: string, assetIds: readonly string[]) => void;
  burnAsset: (owner: string, assetId: string) => void;
  /** Gives the new template's id. */
  createTemplate: (template: TemplateRequest) => number;
  /** Gives the new NFT's id. */
  mint: (request: MintRequest) => string;
  push: (actions: readonly PlainAction[]) => { id: string; block: number };
}

export function createPeople(chain: Chain, records: NftRecords): People {
  function balanceOf(name: string): bigint {
    const balances = balancesOf(chain, TOKEN_CONTRACT, name, chain.view().revision);
    return sumUnits(balances.map((balance) => parseQuantity(balance) ?? 0n));
  }

  function assetsOf(name: string): string[] {
    const table = chain.tables.at(
      nameToValue(NFT_CONTRACT),
      nameToValue(name),
      nameToValue('assets'),
    );
    return Array.from(rowsFrom(table, 0n, chain.view().revision), ([id]) => String(id));
  }

  const run = (only: PlainAction): ReturnType<typeof push> => push(chain, { actions: [only] });
  return {
    createAccount: (request) => createAccount(chain, records, request),
    accounts: () =>
      [...chain.accounts.values()]
        .filter(({ kind }) => kind !== 'system')
        .map(({ name, kind }) => ({
          name,
          bananas: toDecimal(balanceOf(name)),
          nfts: assetsOf(name).length,
          cloudWallet: kind === 'cloud-wallet',
        })),
    privateKeyOf(name) {
      const account = chain.accounts.get(name);
      return account && walletKey(account).privateKey;
    },
    balanceOf,
    assetsOf,
    templateOf: (assetId) => records.assets.get(Number(assetId))?.template?.id,
    transferTokens(from, to, units, memo) {
      run(tokenTransfer(TOKEN_CONTRACT, { from, to, quantity: toQuantity(units), memo }));
    },
    transferAssets(from, to, asset_ids) {
      run(action(from, NFT_CONTRACT, 'transfer', { from, to, asset_ids, memo: '' }));
    },
    burnAsset(asset_owner, asset_id) {
      run(action(asset_owner, NFT_CONTRACT, 'burnasset', { asset_owner, asset_id }));
    },
    createTemplate(template) {
      run(createTemplate(template));
      return Math.max(...records.templates.keys());
    },
    mint: (request) => records.mintedIn(run(mint(request))).join(),
    push: (actions) => push(chain, { actions }),
  };
}
