import { readTypedAccount, type TypedAccount } from '@bananas/domain/text/typed-account';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { TextField } from '@bananas/ui/controls/field';
import { useQueryClient } from '@tanstack/react-query';
import { UserSearch } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { AccountDetails } from './account-details';

export function AccountLookup(): ReactNode {
  const queries = useQueryClient();
  const [text, setText] = useState('');
  const [asked, setAsked] = useState<TypedAccount>();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setAsked(readTypedAccount(text));
    void queries.invalidateQueries({ queryKey: ['account'] });
  }

  return (
    <Card title="Account history" icon={<UserSearch />}>
      <form onSubmit={submit}>
        <TextField
          label="WAX account"
          placeholder="example.wam"
          autoCapitalize="none"
          spellCheck={false}
          value={text}
          error={asked?.problem}
          onChange={({ target }) => setText(target.value)}
          addon={<Button type="submit">Look up</Button>}
        />
      </form>
      {asked?.account && <AccountDetails account={asked.account} />}
    </Card>
  );
}
