import { errorStatus } from '@bananas/domain/errors';
import { toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Table } from '@bananas/ui/lists/table';
import type { ReactNode } from 'react';
import type { RulesChange } from '@bananas/breeding/contract/change-rules';
import { type Proposal, useRulesChange } from './use-rules-change';

interface PreviewProps {
  proposal: Proposal;
  change: RulesChange;
  onClose: () => void;
  onSet: () => void;
}

function Failure({ error }: { error: Error }): ReactNode {
  const isRefused = (errorStatus(error) ?? 500) < 500;
  return isRefused ? (
    <Notice tone="danger" title="Nothing was changed">
      {error.message}
    </Notice>
  ) : (
    <Notice tone="warning" title="Not known whether the rules changed">
      {error.message} Trying again is safe: it cannot add the version twice.
    </Notice>
  );
}

export function PreviewDialog({ proposal, change, onClose, onSet }: PreviewProps): ReactNode {
  const { version, changes } = change;
  const { mutate, isPending, error } = useRulesChange('set');
  if (changes.length === 0) {
    return (
      <Dialog title="Nothing to change" onClose={onClose}>
        <p>These are the rules in force.</p>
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
        It holds for new orders at once, and open pages show it within a minute. Orders that are
        already open keep their rules, and every stake, pass and parent stays what it is.
      </p>
      {error && <Failure error={error} />}
    </Dialog>
  );
}
