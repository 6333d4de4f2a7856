import { defineAction } from '../../kit/action.ts';
import { flag, integer, name } from '../../kit/field.ts';
import { storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { checkLevel } from './attempt.ts';
import { newCliche } from './creation.ts';
import { charge } from './purse.ts';
import { checkVigour, settings } from './settings.ts';
import { type Cliche, chosenCliche, clicheField, findCliche, sheet } from './sheet.ts';

export const award = defineAction({
  id: 'cliche.award',
  errand: 'award',
  title: { es: 'Dar experiencia', en: 'Award experience' },
  summary: { es: 'De 4 a 12 PX al acabar la partida.', en: 'From 4 to 12 PX at the end of a game.' },
  example: verbatim('--as Nik-Ar --px 8'),
  role: 'referee',
  cast: 'one',
  fields: { px: integer({ label: verbatim('PX') }) },
  apply(book, { px }) {
    const [{ name }, held] = [book.actor, sheet.of(book.actor)];
    const { leastAward, mostAward } = settings.of(book.ruleset).experience;
    if (px < leastAward || px > mostAward) {
      const text = {
        es: `Una partida da entre ${leastAward} y ${mostAward} PX.`,
        en: `A game is worth from ${leastAward} to ${mostAward} PX.`,
      };
      throw invalid('out-of-range', text, { path: ['px'] });
    }
    held.px += px;
    book.say({ es: `${name} gana ${px} PX y tiene ${held.px}.`, en: `${name} earns ${px} PX and has ${held.px}.` });
  },
});

export const learn = defineAction({
  id: 'cliche.learn',
  title: { es: 'Aprender un cliché', en: 'Learn a cliché' },
  summary: { es: 'Un cliché nuevo a nivel 1, por 3 PX.', en: 'A new cliché at level 1, for 3 PX.' },
  example: { es: '--as Nik-Ar --cliche Cocinero', en: '--as Nik-Ar --cliche Cook' },
  role: 'player',
  cast: 'one',
  fields: { cliche: name({ label: clicheField.label }) },
  apply(book, { cliche }) {
    const [{ name }, { cliches }] = [book.actor, sheet.of(book.actor)];
    const known = storedName(cliche, cliches);
    if (known !== undefined) {
      throw invalid('repeated-name', { es: `${name} ya tiene ${known}.`, en: `${name} already has ${known}.` });
    }
    const paid = charge(book.actor, 'px', settings.of(book.ruleset).experience.newCliche);
    cliches[cliche] = newCliche(1, book.ruleset);
    book.say({ es: `${name} aprende ${cliche} (1).${paid.es}`, en: `${name} learns ${cliche} (1).${paid.en}` });
  },
});

/** The PX for one more level, or one more point of vigour: the new value. */
export const improvementPrice = ({ level, fullVigour }: Cliche, vigour: boolean) => (vigour ? fullVigour : level) + 1;

function raiseLevel(cliche: string, held: Cliche, highest: number): number {
  if (held.isGear) {
    throw invalid('gear-cliche', {
      es: `${cliche} es un cliché de equipo: su nivel se compra con dinero.`,
      en: `${cliche} is a gear cliché: its levels are bought with money.`,
    });
  }
  checkLevel(held.level + 1, highest, verbatim(cliche));
  return ++held.level;
}

function raiseVigour(held: Cliche): number {
  checkVigour(held.fullVigour + 1);
  // Only the game master brings an exhausted cliché back.
  if (held.vigour > 0) held.vigour++;
  return ++held.fullVigour;
}

export const improve = defineAction({
  id: 'cliche.improve',
  title: { es: 'Mejorar un cliché', en: 'Improve a cliché' },
  summary: {
    es: 'Sube un nivel o un punto de vigor, por tantos PX como el valor nuevo.',
    en: 'Adds a level or a point of vigour, for as many PX as the new value.',
  },
  example: { es: '--as Nik-Ar --cliche Líder', en: '--as Nik-Ar --cliche Leader' },
  role: 'player',
  cast: 'one',
  fields: {
    cliche: chosenCliche,
    vigour: flag({ label: { es: 'Subir el vigor, no el nivel', en: 'Raise the vigour, not the level' } }),
  },
  apply(book, input) {
    const [cliche, held] = findCliche(book.actor, input.cliche);
    const price = improvementPrice(held, input.vigour);
    const value = input.vigour ? raiseVigour(held) : raiseLevel(cliche, held, settings.of(book.ruleset).highestLevel);
    const paid = charge(book.actor, 'px', price);
    const what = input.vigour ? { es: 'vigor', en: 'vigour' } : { es: 'nivel', en: 'level' };
    book.say({
      es: `${book.actor.name} sube ${cliche} a ${what.es} ${value}.${paid.es}`,
      en: `${book.actor.name} raises ${cliche} to ${what.en} ${value}.${paid.en}`,
    });
  },
});
