import { CodedError, errorMessage } from '@bananas/domain/errors';
import { readTypedAccount } from '@bananas/domain/text/typed-account';
import { isCancel, password, text } from '@clack/prompts';
import * as v from 'valibot';
import { readDatabaseAddress } from '../database-address';

interface Question {
  message: string;
  /** Gives the value in its clean form, or throws the reason why it cannot be used. */
  read: (typed: string) => string;
  isSecret?: true;
}

function refuse(problem: string): never {
  throw new CodedError('bad_option', problem);
}

function readAccount(typed: string): string {
  const { account, problem } = readTypedAccount(typed);
  return account ?? refuse(problem);
}

function readAddress(typed: string): string {
  const address = typed.includes('://') ? typed : `https://${typed}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/\.|^localhost$/.test(url.hostname)) {
    refuse(`"${typed}" is not a web address, such as https://bananas.example.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function readOrigin(typed: string): string {
  const address = readAddress(typed);
  const { origin } = new URL(address);
  if (address !== origin) refuse(`Give ${origin} alone, with no path after it.`);
  return origin;
}

function readNetworkName(typed: string): string {
  if (/^(main|test)net$/i.test(typed)) return typed.toLowerCase();
  if (/^https?:/.test(typed)) return readOrigin(typed);
  return refuse('Give mainnet, testnet or the address of a running sandbox.');
}

function readEmail(typed: string): string {
  const { success } = v.safeParse(v.pipe(v.string(), v.email()), typed);
  return success ? typed.toLowerCase() : refuse(`"${typed}" is not an email address.`);
}

/** It stays as typed, since only the database can tell how its password is meant. */
function readConnectionString(typed: string): string {
  readDatabaseAddress(typed);
  return typed;
}

/** By their flags' names. */
const QUESTIONS = {
  network: { message: 'Which network, mainnet or testnet?', read: readNetworkName },
  collection: { message: "The AtomicAssets collection's name", read: readAccount },
  tokenContract: { message: 'The account of the BANANAS contract', read: readAccount },
  treasury: { message: 'The account that pays withdrawals and mints', read: readAccount },
  siteUrl: { message: "The site's address", read: readOrigin },
  ipfsGateway: {
    message: "An IPFS gateway that serves the collection's pictures",
    read: (typed) => readAddress(typed).replace(/\/ipfs$/, ''),
  },
  email: { message: "The developer's email, which opens the dev panel", read: readEmail },
  databaseUrl: {
    message: "The Supabase project's connection string (Connect, Session pooler)",
    read: readConnectionString,
    isSecret: true,
  },
} satisfies Record<string, Question>;

/** These two have defaults, and are never asked for. */
const READERS = { ...QUESTIONS, minter: { read: readAccount }, supabaseUrl: { read: readOrigin } };

export type Flags = { [Name in keyof typeof READERS]?: string };
export type Answers = Flags & Record<keyof typeof QUESTIONS, string>;

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function readFlags(flags: Readonly<Record<string, unknown>>): Flags {
  const clean: Record<string, string> = {};
  for (const [name, { read }] of Object.entries(READERS)) {
    const typed = flags[name];
    try {
      if (typeof typed === 'string') clean[name] = read(typed.trim());
    } catch (error) {
      refuse(`${flagOf(name)}: ${errorMessage(error)}`);
    }
  }
  return clean;
}

async function ask({ message, read, isSecret }: Question): Promise<string> {
  function validate(typed = ''): string | undefined {
    try {
      return void read(typed.trim());
    } catch (error) {
      return errorMessage(error);
    }
  }
  const answer = await (isSecret ? password : text)({ message, validate });
  if (isCancel(answer)) throw new CodedError('cancelled', 'Stopped. Nothing was written.');
  return read(answer.trim());
}

function isComplete(answers: Flags): answers is Answers {
  return Object.keys(QUESTIONS).every((name) => name in answers);
}

/** Asks for what the flags leave out. */
export async function completeAnswers(flags: Flags): Promise<Answers> {
  const answers: Record<string, string> = { ...flags };
  const open = Object.entries(QUESTIONS).filter(([name]) => !(name in flags));
  if (process.stdin.isTTY) for (const [name, question] of open) answers[name] = await ask(question);
  if (isComplete(answers)) return answers;
  const needed = open.map(([name]) => flagOf(name)).join(', ');
  return refuse(`There is no terminal to ask in, so give ${needed}.`);
}
