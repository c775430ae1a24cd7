import { getTableRows, nameKey } from '@bananas/clients/chain/get-table-rows';
import { getTokenStat } from '@bananas/clients/chain/token';
import type { Connection } from '@bananas/clients/connection';
import { Integer } from '@bananas/clients/reply-values';
import { TOKEN_PRECISION, TOKEN_SYMBOL } from '@bananas/domain/money/amount';
import { type GameCollection, listTemplateIds } from '@bananas/domain/nfts/template-ids';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import * as v from 'valibot';
import { fail, ok, SIGN_WITH_INIT, type Finding } from './finding';

const TEMPLATE_IDS =
  "the config's templates and the TEMPLATES setting, or in a running game, in the rules";

const Template = v.object({ template_id: Integer, max_supply: Integer, issued_supply: Integer });
const Collection = v.object({ author: v.string(), authorized_accounts: v.array(v.string()) });

async function readRow<Row>(
  chain: Connection,
  [scope, table, key]: [scope: string, table: string, key: string],
  row: v.GenericSchema<unknown, Row>,
): Promise<Row | undefined> {
  const query = { code: NFT_CONTRACT, scope, table, lowerBound: key, upperBound: key, limit: 1 };
  return (await getTableRows(chain, query, row)).rows[0];
}

export function readCollection(
  chain: Connection,
  name: string,
): Promise<v.InferOutput<typeof Collection> | undefined> {
  return readRow(chain, [NFT_CONTRACT, 'collections', nameKey(name)], Collection);
}

export async function checkToken(chain: Connection, contract: string): Promise<Finding> {
  const stat = await getTokenStat(chain, contract);
  const remedy = `Name the account whose contract holds ${TOKEN_SYMBOL} with ${TOKEN_PRECISION} decimals.`;
  if (!stat) return fail(`Token ${TOKEN_SYMBOL} not found on ${contract}`, remedy);
  const text = `${TOKEN_SYMBOL} on ${contract} has ${stat.precision} decimals`;
  return stat.precision === TOKEN_PRECISION ? ok(text) : fail(text, remedy);
}

export async function checkTemplates(
  chain: Connection,
  { collection, templates }: GameCollection,
): Promise<Finding[]> {
  const needed = listTemplateIds(templates);
  const minted = [templates.pass, ...Object.values(templates.children)];
  const [missing, soldOut]: [number[], number[]] = [[], []];
  for (const id of needed) {
    const row = await readRow(chain, [collection, 'templates', String(id)], Template);
    if (!row) missing.push(id);
    else if (minted.includes(id) && row.max_supply > 0 && row.issued_supply >= row.max_supply) {
      soldOut.push(id);
    }
  }

  const findings: Finding[] = [];
  if (missing.length > 0) {
    const remedy = `Check the collection's name. If its templates have other ids, put them in ${TEMPLATE_IDS}.`;
    findings.push(fail(`${collection} lacks the templates ${missing.join(', ')}`, remedy));
  }
  for (const id of soldOut) {
    const remedy = `A supply cannot be raised: create a new template and put its id in the rules, with "bananas rules set".`;
    findings.push(
      fail(`Template ${id} is sold out, so orders that could mint it are refused`, remedy),
    );
  }
  return findings.length > 0 ? findings : [ok(`${collection} has all ${needed.length} templates`)];
}

export async function checkMintRight(
  chain: Connection,
  name: string,
  minter: string,
): Promise<Finding> {
  const collection = await readCollection(chain, name);
  if (!collection) return fail(`There is no collection ${name}`, "Check the collection's name.");
  if (collection.authorized_accounts.includes(minter)) return ok(`${minter} may mint in ${name}`);
  const action = `cleos push action ${NFT_CONTRACT} addcolauth '["${name}", "${minter}"]'`;
  return fail(
    `${minter} may not mint in ${name}`,
    `${SIGN_WITH_INIT} ${action} -p ${collection.author}`,
  );
}
