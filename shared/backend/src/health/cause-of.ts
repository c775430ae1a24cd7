const UNIT = String.raw`(?:ms|[smhd]|(?:sec|min|second|minute|hour|day|week)s?)`;
/** A number with its unit of time, or several in a row: "1,200", "3 hours 5 minutes", "12:30". */
const FIGURES = new RegExp(String.raw`(?:\b\d+(?: ?${UNIT})?\b[\s,.:%-]*)+`, 'g');

/** What stays of a sentence while its numbers and durations change, and its plurals with them. */
export function causeOf(sentence: string): string {
  return sentence
    .replaceAll(FIGURES, '#')
    .replaceAll(/\b(?:is|are|was|were|has|have)\b|(?:ies|y|e?s|e)\b/g, '')
    .replaceAll(/\s+/g, '');
}
