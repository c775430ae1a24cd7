import { errorMessage } from '@bananas/domain/errors';
import { overrideRemote } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Select, TextField } from '@bananas/ui/controls/field';
import { Columns } from '@bananas/ui/layout/layout';
import { type ReactNode, type SyntheticEvent, useState } from 'react';

export function OverrideForm({ names }: { names: readonly string[] }): ReactNode {
  const [name, setName] = useState(names[0] ?? '');
  const [address, setAddress] = useState('');
  const [error, setError] = useState<string>();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    try {
      overrideRemote(name, address);
    } catch (refusal) {
      setError(errorMessage(refusal));
    }
  }

  return (
    <form onSubmit={submit}>
      <Columns gap={3}>
        <Select
          label="Remote to override"
          value={name}
          onChange={({ target }) => setName(target.value)}
        >
          {names.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </Select>
        <TextField
          label="Dev server address"
          hint="On loopback, for this browser alone. The page reloads."
          placeholder="http://127.0.0.1:4010"
          inputMode="url"
          value={address}
          error={error}
          onChange={({ target }) => setAddress(target.value)}
          addon={<Button type="submit">Override</Button>}
        />
      </Columns>
    </form>
  );
}
