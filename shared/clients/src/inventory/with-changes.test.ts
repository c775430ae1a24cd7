import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { describe, expect, it } from 'vitest';
import type { Template } from '../nft-index/get-template';
import type { Nft } from '../nft-index/nft';
import { withChanges } from './with-changes';

const listed = [{ id: '2' }, { id: '1' }] as Nft[];
const child = { assetId: '3', templateId: CHILD_TEMPLATES.epic };

describe('withChanges', () => {
  it('puts a mint first, with its rarity, and drops a burn', () => {
    expect(
      withChanges(listed, 'alice', { gained: [child], lost: ['1'] }, MAINNET_TEMPLATES),
    ).toMatchObject([
      { id: '3', owner: 'alice', role: { kind: 'parent', rarity: 'epic' } },
      { id: '2' },
    ]);
  });

  it("gives a mint its template's name and picture", () => {
    const template = { id: child.templateId, name: 'Epic', media: { image: 'Qm' } } as Template;
    const [minted] = withChanges(
      listed,
      'alice',
      { gained: [child], lost: [] },
      MAINNET_TEMPLATES,
      [template],
    );
    expect(minted).toMatchObject({ name: 'Epic', media: { image: 'Qm' } });
  });

  it('lists a mint once when the index has caught up', () => {
    const gained = [{ ...child, assetId: '2' }];
    expect(withChanges(listed, 'alice', { gained, lost: [] }, MAINNET_TEMPLATES)).toEqual(listed);
  });
});
