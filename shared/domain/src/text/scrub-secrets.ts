/** Tokens, keys and signatures are long unbroken runs, which no sentence has. */
const SECRET = /eyJ[\w.-]+|\bsb_\w+|[\w+=-]{40,}/g;
/** A short secret is known only by what stands before it. */
const LABELLED = /(bearer |(?:token|key|secret|password)["']? ?[:=] ?["']?)[^\s"'&]+/gi;

export function scrubSecrets(text: string): string {
  return text.replace(SECRET, '[redacted]').replace(LABELLED, '$1[redacted]');
}
