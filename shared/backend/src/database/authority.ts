import { CodedError, errorMessage } from '@bananas/domain/errors';
import * as v from 'valibot';
import { type Env, parseSettings } from '../input/parse-settings';
import { authorityInUrl, databaseHost, isLoopback, needsTls } from './tls';

const SUPABASE_HOST = /\.supabase\.com?\.?$/i;
const SUPABASE_AUTHORITY =
  'https://supabase-downloads.s3-ap-southeast-1.amazonaws.com/prod/ssl/prod-ca-2021.crt';
const DOWNLOAD_MS = 10_000;
const [BEGIN, END] = ['-----BEGIN CERTIFICATE-----', '-----END CERTIFICATE-----'];
/** In base64, every certificate begins so. */
const CERTIFICATE = /^MI[A-Za-z\d+/]{100,}={0,2}$/;

/** Reads PEM, however its lines were joined, or what `toOneLine` made of it. Null if it is neither. */
function toPem(text: string): string | null {
  const blocks = text.includes(BEGIN)
    ? text.split(BEGIN).flatMap((part) => part.split(END).slice(0, -1))
    : text.split(',');
  const bodies = blocks.map((block) => block.replaceAll(/\\[rn]|\s/g, ''));
  if (bodies.length === 0 || !bodies.every((body) => CERTIFICATE.test(body))) return null;
  return bodies.map((body) => `${BEGIN}\n${body.replaceAll(/.{1,64}/g, '$&\n')}${END}\n`).join('');
}

/** A form that needs no quotes in a secrets file. */
export function toOneLine(pem: string): string {
  return pem
    .replaceAll(/\s*\n/g, '')
    .replaceAll(END + BEGIN, ',')
    .slice(BEGIN.length, -END.length);
}

function isSafeSource(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

export const AUTHORITY_SETTINGS = {
  /** The authority that signs the database's certificate, as PEM. Supabase's is fetched. */
  DATABASE_CA: v.optional(
    v.pipe(v.string(), v.transform(toPem), v.string('must be a certificate in PEM form')),
  ),
  /** Where to fetch that authority, if not from Supabase's usual address. */
  DATABASE_CA_URL: v.optional(
    v.pipe(v.string(), v.check(isSafeSource, 'must be an https address')),
  ),
};

async function download(address: string): Promise<string> {
  try {
    // A redirect could lead to plain HTTP.
    const reply = await fetch(address, {
      redirect: 'error',
      signal: AbortSignal.timeout(DOWNLOAD_MS),
    });
    const pem = toPem(await reply.text());
    if (reply.ok && pem) return pem;
    throw new Error(reply.ok ? 'it is no certificate' : `HTTP ${reply.status}`);
  } catch (cause) {
    const message =
      `The authority that signs the database's certificate could not be fetched from ${address} ` +
      `(${errorMessage(cause)}). Try again, or download it under Database Settings in the ` +
      'Supabase dashboard and give its text as DATABASE_CA.';
    throw new CodedError('no_authority', message, { cause });
  }
}

/**
 * Who must have signed the database's certificate, as PEM. Supabase has an authority of its own,
 * which is fetched unless the settings hold it. Undefined leaves it to the public authorities.
 */
export async function findAuthority(url: string, env: Env): Promise<string | undefined> {
  if (!needsTls(url)) return undefined;
  const { DATABASE_CA, DATABASE_CA_URL } = parseSettings(AUTHORITY_SETTINGS, env);
  const source = DATABASE_CA_URL ?? (SUPABASE_HOST.test(databaseHost(url)) && SUPABASE_AUTHORITY);
  return DATABASE_CA ?? authorityInUrl(url) ?? (source ? download(source) : undefined);
}
