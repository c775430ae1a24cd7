import { type Survey, surveyHistory } from '@bananas/clients/history/coverage';
import type { Deps } from '../deps/deps';

const KEEP_MS = 5000;

/** How far each history host has indexed. The steps of a round share one asking. */
export async function recentSurvey({ known, clock, history, settings }: Deps): Promise<Survey> {
  if (!known.history || clock.real() - known.history.readAt > KEEP_MS) {
    const survey = await surveyHistory(history, settings.CHAIN_ID);
    known.history = { ...survey, readAt: clock.real() };
  }
  return { current: known.history.current, failures: [...known.history.failures] };
}
