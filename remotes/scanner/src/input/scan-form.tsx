import { readTypedAccount } from '@bananas/domain/text/typed-account';
import { useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Checkbox, RadioGroup } from '@bananas/ui/controls/choice';
import { TextArea, TextField } from '@bananas/ui/controls/field';
import { Row, Stack } from '@bananas/ui/layout/layout';
import { ScanSearch } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import type { Scan, WalletScan } from '../scan/run-scan';
import { toScanAddress } from '../scan/scan-address';
import { LoadFileButton } from './load-file-button';
import { type Form, readForm } from './read-form';
import { readSavedForm, saveForm } from './saved-form';

const MODES = [
  { value: 'wallet', label: 'Wallet' },
  { value: 'assets', label: 'Assets' },
] as const;

interface ScanFormProps {
  linked: WalletScan;
  scanning: boolean;
  onScan: (scan: Scan) => void;
  /** Further buttons, beside Scan. */
  children: ReactNode;
}

export function ScanForm({ linked, scanning, onScan, children }: ScanFormProps): ReactNode {
  const { account } = useWallet();
  const [form, setForm] = useState<Form>(() => readSavedForm() ?? { ...linked, ids: '' });
  useEffect(() => saveForm(form), [form]);
  const [error, setError] = useState<string>();
  const [followed, setFollowed] = useState<string>();

  if (followed !== toScanAddress(linked)) {
    setFollowed(toScanAddress(linked));
    if (linked.wallet) {
      setForm({ ...form, ...linked });
      setError(readTypedAccount(linked.wallet).problem);
    }
  }

  function edit(change: Partial<Form>): void {
    setForm((current) => ({ ...current, ...change }));
    setError(undefined);
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const scan = await readForm(form);
    if (typeof scan === 'string') setError(scan);
    else onScan(scan);
  }

  return (
    <form onSubmit={(event) => void submit(event)}>
      <Stack>
        <RadioGroup
          label="Mode"
          options={MODES}
          value={form.mode}
          onChange={(mode) => edit({ mode })}
        />
        {form.mode === 'wallet' ? (
          <>
            <TextField
              label="Wallet account"
              placeholder="example.wam"
              autoCapitalize="none"
              spellCheck={false}
              value={form.wallet}
              error={error}
              onChange={({ target }) => edit({ wallet: target.value })}
              addon={
                account && (
                  <Button variant="secondary" onClick={() => edit({ wallet: account })}>
                    Use mine
                  </Button>
                )
              }
            />
            <Checkbox
              label="Include inactive"
              hint="Adds stakes that have ended, and parents and Land that are not staked."
              checked={form.includeInactive}
              onChange={({ target }) => edit({ includeInactive: target.checked })}
            />
          </>
        ) : (
          <TextArea
            label="Asset ids"
            hint="One per line, up to 20,000. Lists, market links and exported files work too."
            placeholder={'1099511627776\n1099511627777'}
            spellCheck={false}
            value={form.ids}
            error={error}
            onChange={({ target }) => edit({ ids: target.value })}
          />
        )}
        <Row>
          <Button type="submit" busy={scanning}>
            {!scanning && <ScanSearch />} {scanning ? 'Scanning…' : 'Scan'}
          </Button>
          {children}
          {form.mode === 'assets' && <LoadFileButton onLoad={(ids) => edit({ ids })} />}
        </Row>
      </Stack>
    </form>
  );
}
