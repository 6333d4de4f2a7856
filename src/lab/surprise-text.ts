import { percentOf } from '../games/csystem/check.ts';
import { inBoth, joined, type Text } from '../words/text.ts';
import { termLabel } from './compare.ts';
import type { Drop, Point, Setting, Surprise } from './surprises.ts';

const named = (setting: Setting) => termLabel(setting, setting.step);

const chanceAt = ({ reading: { ways, denominator } }: Point) =>
  percentOf({ denominator, outcomes: [{ outcome: true, ways }] }, Boolean);

const MOST_NAMED = 3;

function dropText([{ setting, from, to }, ...others]: readonly [Drop, ...Drop[]]): Text {
  const [low, high, before, after] = [from.strength.step.label, named(to.strength), chanceAt(from), chanceAt(to)];
  const where = inBoth((language) => (setting ? ` (${named(setting)[language]})` : ''));
  const lead = {
    es: `${high.es} lo consigue menos veces que ${low.es}${where.es}: baja del ${before.es} al ${after.es}.`,
    en: `${high.en} succeeds less often than ${low.en}${where.en}: down from ${before.en} to ${after.en}.`,
  };
  if (others.length === 0) return lead;
  const cases = joined(
    others.slice(0, MOST_NAMED).map((drop) =>
      inBoth((language) => {
        const step = `${drop.from.strength.step.label[language]} → ${drop.to.strength.step.label[language]}`;
        return drop.setting ? `${step} (${drop.setting.step.label[language]})` : step;
      }),
    ),
  );
  const rest = others.length - MOST_NAMED;
  return {
    es: `${lead.es} También en ${cases.es}${rest > 0 ? ` y ${rest} más` : ''}.`,
    en: `${lead.en} Also at ${cases.en}${rest > 0 ? ` and ${rest} more` : ''}.`,
  };
}

function findingText(surprise: Surprise): Text {
  if ('drops' in surprise) return dropText(surprise.drops);
  if ('band' in surprise) {
    return { es: `«${surprise.label.es}» no puede salir nunca.`, en: `"${surprise.label.en}" can never happen.` };
  }
  if ('easier' in surprise) {
    const [easier, harder] = [surprise.easier.step.label, surprise.harder.step.label];
    return surprise.kind === 'out-of-order'
      ? {
          es: `${harder.es} se supera más veces que ${easier.es}.`,
          en: `${harder.en} is passed more often than ${easier.en}.`,
        }
      : {
          es: `${easier.es} y ${harder.es} dan las mismas probabilidades.`,
          en: `${easier.en} and ${harder.en} give the same chances.`,
        };
  }
  const { kind, setting, from, to } = surprise;
  const where = inBoth((language) => {
    const last = from === to ? '' : `–${to.strength.step.label[language]}`;
    return `${setting ? `${named(setting)[language]}, ` : ''}${named(from.strength)[language]}${last}`;
  });
  if (kind === 'nobody-passes')
    return { es: `Nadie puede superarla (${where.es}).`, en: `Nobody can pass (${where.en}).` };
  if (kind === 'nobody-fails')
    return { es: `Nadie puede fallarla (${where.es}).`, en: `Nobody can fail (${where.en}).` };
  return {
    es: `Solo cuenta la suerte: la probabilidad es siempre del ${chanceAt(from).es} (${where.es}).`,
    en: `Only luck counts: the chance is always ${chanceAt(from).en} (${where.en}).`,
  };
}

/** A surprise in a sentence or two, after the choices that it was found with. */
export const surpriseText = (surprise: Surprise): Text =>
  joined([...(surprise.mode.length > 0 ? [joined(surprise.mode.map(named))] : []), findingText(surprise)], '. ');
