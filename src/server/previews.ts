import { createContext, Script } from 'node:vm';
import type { Campaign } from '../campaign/campaign.ts';
import type { Preview } from '../campaign/preview.ts';
import { rulesetIn } from '../campaign/state.ts';
import { oddsReport } from '../kit/reports.ts';
import { termsOdds } from '../kit/results.ts';
import { jsonText } from '../render/lines.ts';
import { overLimit } from '../words/refusal.ts';
import type { Language } from '../words/text.ts';

const context = createContext();
const script = new Script('work()');

/** `vm` is here for its time-out alone: it can stop any rule, a library user's own too, and odds change nothing. */
function within<Result>(timeout: number, work: () => Result): Result {
  context.work = work;
  try {
    return script.runInContext(context, { timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw overLimit('too-much-work', {
      es: 'Estas probabilidades llevan demasiado cálculo para el servidor. Calcúlalas en tu dispositivo.',
      en: 'These odds are too much work for the server. Work them out on your own device.',
    });
  } finally {
    context.work = undefined;
  }
}

/** A preview's exact odds as JSON, or a refusal once they have held up the tables for `timeout` milliseconds. */
export function oddsJson(campaign: Campaign, { rule, terms }: Preview, language: Language, timeout: number): string {
  const inForce = { games: campaign.host.catalogue.games, ruleset: rulesetIn(campaign.state) };
  return within(timeout, () => jsonText(oddsReport(termsOdds(rule, terms, inForce), rule.measures, language)));
}
