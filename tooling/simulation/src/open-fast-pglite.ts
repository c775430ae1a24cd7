import { COLUMN_PARSERS, type Database } from '@bananas/backend/database/database';
import { messages, parse, PGlite, protocol } from '@electric-sql/pglite';
import { FAST_SESSION, oneSession } from './one-session';

interface Statement {
  name: string;
  parameterTypes: number[];
  columns: readonly { name: string; dataTypeID: number }[];
}

const { serialize } = protocol;

/** PGlite with prepared statements, which about halves the simulation's time. */
export async function openFastPglite(): Promise<Database> {
  const pglite = await PGlite.create({ parsers: COLUMN_PARSERS });
  await pglite.exec(`${FAST_SESSION}; set track_counts = off`);
  const statements = new Map<string, Statement>();
  let prepared = 0;
  const send = (...parts: Uint8Array[]): Promise<messages.BackendMessage[]> =>
    pglite.runExclusive(() =>
      pglite.execProtocolStream(Buffer.concat([...parts, serialize.sync()]), { syncToFs: false }),
    );

  async function prepare(text: string): Promise<Statement> {
    const name = `statement ${++prepared}`;
    const reply = await send(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const columns =
      reply.find((each) => each instanceof messages.RowDescriptionMessage)?.fields ?? [];
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(reply), columns };
    statements.set(text, statement);
    return statement;
  }

  async function query<Row>(text: string, params: readonly unknown[] = []): Promise<Row[]> {
    const { name, parameterTypes, columns } = statements.get(text) ?? (await prepare(text));
    const values = parameterTypes.map((type, place) => {
      const value = params[place] ?? null;
      return value === null ? null : (pglite.serializers[type] ?? String)(value);
    });
    const reply = await send(serialize.bind({ statement: name, values }), serialize.execute());
    return reply
      .filter((each) => each instanceof messages.DataRowMessage)
      .map(({ fields }) =>
        columns.reduce((row, { name: column, dataTypeID: type }, place) => {
          const field = fields[place] ?? null;
          const parser = pglite.parsers[type];
          row[column] = field !== null && parser ? parser(field, type) : field;
          return row;
        }, Object.create(Object.prototype)),
      );
  }

  return oneSession({ query, script: (text) => pglite.exec(text), close: () => pglite.close() });
}
