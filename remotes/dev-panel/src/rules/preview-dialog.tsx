import { toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Table } from '@bananas/ui/lists/table';
import type { ReactNode } from 'react';
import type { RulesChange } from '@bananas/breeding/contract/change-rules';
import { describePayback } from '@bananas/breeding/contract/payback';
import { WriteFailure } from '../api/write-failure';
import { type Proposal, useRulesChange } from './use-rules-change';

interface PreviewProps {
  proposal: Proposal;
  change: RulesChange;
  onClose: () => void;
  onSet: () => void;
}

export function PreviewDialog({ proposal, change, onClose, onSet }: PreviewProps): ReactNode {
  const { version, changes, payback } = change;
  const [before, after] = [describePayback(payback.from), describePayback(payback.to)];
  const { mutate, isPending, error } = useRulesChange('set');
  if (changes.length === 0) {
    return (
      <Dialog title="Nothing to change" onClose={onClose}>
        <p>These are the rules in force. With today’s stakes, {after}.</p>
      </Dialog>
    );
  }

  function onSuccess(): void {
    toast.success(`Version ${version} of the rules is in force`);
    onSet();
  }

  const actions = (
    <>
      <Button variant="secondary" disabled={isPending} onClick={onClose}>
        Back
      </Button>
      <Button busy={isPending} onClick={() => mutate(proposal, { onSuccess })}>
        {`Put version ${version} in force`}
      </Button>
    </>
  );
  return (
    <Dialog title="Change the rules?" onClose={onClose} actions={actions}>
      <Table label="What changes">
        <thead>
          <tr>
            <th>Rule</th>
            <th>{`Version ${proposal.based_on}`}</th>
            <th>{`Version ${version}`}</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ rule, from, to }) => (
            <tr key={rule}>
              <th scope="row">{rule}</th>
              <td>{from}</td>
              <td>
                <strong>{to}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p>
        With version {version} and today’s stakes, <strong>{after}</strong>.{' '}
        {before === after ? 'That is no change.' : `With version ${proposal.based_on}, ${before}.`}
      </p>
      <p>
        It holds for new orders at once, and open pages show it within five minutes. Orders that are
        already open keep their rules, and every stake, pass and parent stays what it is.
      </p>
      {error && (
        <WriteFailure
          error={error}
          refused="Nothing was changed"
          unknown="Not known whether the rules changed"
        >
          it cannot add the version twice.
        </WriteFailure>
      )}
    </Dialog>
  );
}
