import type { RulesAnswer } from '@bananas/domain/wire/rules';
import { Button } from '@bananas/ui/controls/button';
import { TextField } from '@bananas/ui/controls/field';
import { Notice } from '@bananas/ui/feedback/notice';
import { Columns, Row, Stack } from '@bananas/ui/layout/layout';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { nameRule } from './name-rule';
import { PreviewDialog } from './preview-dialog';
import { readDraft, type Typed } from './read-draft';
import { OddsTable, TemplatesTable } from './rule-tables';
import styles from './rules-form.module.css';
import { useRulesChange } from './use-rules-change';

function Problems({ problems }: { problems: Map<string, string> }): ReactNode {
  return (
    <Notice tone="danger" title="These rules cannot be set">
      <ul>
        {[...problems].map(([path, problem]) => (
          <li key={path}>{`${nameRule(path)}: ${problem}`}</li>
        ))}
      </ul>
    </Notice>
  );
}

/** Holds only what was typed, so a version that someone else adds meanwhile shows through. */
export function RulesForm({ current }: { current: RulesAnswer }): ReactNode {
  const [typed, setTyped] = useState<Typed>({});
  const [showsProblems, setShowsProblems] = useState(false);
  const { rules, problems } = readDraft(current, typed);
  const preview = useRulesChange('preview');
  const isUntouched = Object.keys(typed).length === 0;

  function reset(): void {
    setTyped({});
    setShowsProblems(false);
    preview.reset();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setShowsProblems(problems.size > 0);
    if (problems.size === 0) preview.mutate({ rules, based_on: current.version });
  }

  const field = (path: string, value: number | undefined, inTable = true): ReactNode => (
    <TextField
      label={nameRule(path)}
      hideLabel={inTable}
      className={inTable ? styles.cell : undefined}
      inputMode="decimal"
      autoComplete="off"
      value={typed[path] ?? value ?? ''}
      onChange={({ target }) => setTyped({ ...typed, [path]: target.value })}
    />
  );

  return (
    <>
      <form className={styles.form} onSubmit={submit}>
        <Stack>
          <Columns min={200} gap={3}>
            {field('pass_price', rules.pass_price, false)}
            {field('cooldown_hours', rules.cooldown_hours, false)}
            {field('templates.pass', rules.templates.pass, false)}
          </Columns>
          <OddsTable rules={rules} renderField={field} />
          <TemplatesTable rules={rules} renderField={field} />
          {showsProblems && problems.size > 0 && <Problems problems={problems} />}
          {preview.error && (
            <Notice tone="danger" title="Nothing was changed">
              {preview.error.message}
            </Notice>
          )}
          <Row>
            <Button type="submit" busy={preview.isPending} disabled={isUntouched}>
              Preview the change
            </Button>
            <Button variant="ghost" disabled={isUntouched} onClick={reset}>
              Discard
            </Button>
          </Row>
        </Stack>
      </form>
      {preview.data && (
        <PreviewDialog
          proposal={preview.variables}
          change={preview.data}
          onClose={preview.reset}
          onSet={reset}
        />
      )}
    </>
  );
}
