import { RARITIES, rarityLabel } from '@bananas/domain/nfts/rarity';
import { PAIRINGS, pairingLabel, type Rules, sumShares } from '@bananas/domain/rules/rules';
import { Badge } from '@bananas/ui/feedback/badge';
import { Table } from '@bananas/ui/lists/table';
import type { ReactNode } from 'react';

interface TableProps {
  /** As typed so far. */
  rules: Rules;
  renderField: (path: string, value: number | undefined) => ReactNode;
}

export function OddsTable({ rules, renderField }: TableProps): ReactNode {
  return (
    <Table label="Fees and odds">
      <thead>
        <tr>
          <th>Higher parent</th>
          <th>Fee</th>
          <th>Mints %</th>
          {RARITIES.map((rarity) => (
            <th key={rarity}>{rarityLabel(rarity)} %</th>
          ))}
          <th data-numeric>Sum</th>
        </tr>
      </thead>
      <tbody>
        {PAIRINGS.map((pairing) => {
          const { mint_chance, children } = rules.odds[pairing];
          const sum = sumShares(children);
          return (
            <tr key={pairing}>
              <th scope="row">{pairingLabel(pairing)}</th>
              <td>
                {pairing === 'two_mythics'
                  ? 'As mythic'
                  : renderField(`breed_fees.${pairing}`, rules.breed_fees[pairing])}
              </td>
              <td>{renderField(`odds.${pairing}.mint_chance`, mint_chance)}</td>
              {RARITIES.map((rarity) => (
                <td key={rarity}>
                  {renderField(`odds.${pairing}.children.${rarity}`, children[rarity])}
                </td>
              ))}
              <td data-numeric>
                <Badge tone={sum === 100 ? 'success' : 'danger'}>{`${sum}%`}</Badge>
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

export function TemplatesTable({ rules: { templates }, renderField }: TableProps): ReactNode {
  return (
    <Table label="Template ids">
      <thead>
        <tr>
          <th>Template</th>
          {RARITIES.map((rarity) => (
            <th key={rarity}>{rarityLabel(rarity)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(['children', 'land'] as const).map((kind) => (
          <tr key={kind}>
            <th scope="row">{kind === 'land' ? 'Land' : 'Child'}</th>
            {RARITIES.map((rarity) => (
              <td key={rarity}>
                {renderField(`templates.${kind}.${rarity}`, templates[kind][rarity])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
