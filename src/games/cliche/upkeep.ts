import { defineAction } from '../../kit/action.ts';
import { integer, optional } from '../../kit/field.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined } from '../../words/text.ts';
import { attemptFields, levelInPlay } from './attempt.ts';
import { charge } from './purse.ts';
import { chosenCliche, findCliche, sheet, vigourState } from './sheet.ts';

const price = integer({
  label: { es: 'Precio', en: 'Price' },
  help: { es: 'Lo que paga el personaje, si cuesta algo.', en: 'What the character pays, if anything.' },
  default: 0,
});

export const restore = defineAction({
  id: 'cliche.restore',
  errand: 'health',
  title: { es: 'Recuperar vigor', en: 'Restore vigour' },
  summary: {
    es: 'Devuelve el vigor a un cliché o, si no nombras ninguno, a todos los del personaje.',
    en: "Gives vigour back to one cliché or, with none named, to all of the character's.",
  },
  example: { es: '--as Nik-Ar --cliche Marinero', en: '--as Nik-Ar --cliche Sailor' },
  role: 'referee',
  cast: 'one',
  fields: {
    cliche: chosenCliche,
    points: optional(
      integer({
        label: { es: 'Puntos', en: 'Points' },
        help: { es: 'Si no lo indicas, todos.', en: 'All of them unless given.' },
        min: 1,
      }),
    ),
    price,
  },
  apply(book, { cliche, points = Number.POSITIVE_INFINITY, price }) {
    const { actor } = book;
    const chosen = cliche === undefined ? Object.entries(sheet.of(actor).cliches) : [findCliche(actor, cliche)];
    const tired = chosen.filter(([, { vigour, fullVigour }]) => vigour < fullVigour);
    if (tired.length === 0) {
      throw invalid('nothing-to-restore', {
        es: `${actor.name} no tiene vigor que recuperar${cliche === undefined ? '' : ' en ese cliché'}.`,
        en: `${actor.name} has no vigour to get back${cliche === undefined ? '' : ' in that cliché'}.`,
      });
    }
    const paid = charge(actor, 'money', price);
    for (const [, held] of tired) held.vigour = Math.min(held.fullVigour, held.vigour + points);
    const states = joined(
      tired.map(([name, held]) => inBoth((language) => `${name} (${vigourState(held)[language]})`)),
    );
    book.say({
      es: `${actor.name} recupera ${states.es}.${paid.es}`,
      en: `${actor.name} recovers ${states.en}.${paid.en}`,
    });
  },
});

export const loseGear = defineAction({
  id: 'cliche.lose-gear',
  title: { es: 'Perder el equipo', en: 'Lose gear' },
  summary: {
    es: 'El cliché cuenta la mitad, hacia arriba, hasta que se reponga su equipo.',
    en: 'The cliché counts half, rounding up, until its gear is replaced.',
  },
  example: { es: '--as Nik-Ar --cliche Jugador', en: '--as Nik-Ar --cliche Gambler' },
  role: 'player',
  cast: 'one',
  fields: { cliche: chosenCliche },
  apply(book, input) {
    const [{ name }, [cliche, held]] = [book.actor, findCliche(book.actor, input.cliche)];
    if (held.gearLost) {
      throw invalid('gear-lost', {
        es: `${name} ya había perdido el equipo de ${cliche}.`,
        en: `${name} has already lost the gear for ${cliche}.`,
      });
    }
    held.gearLost = true;
    book.say({
      es: `${name} pierde el equipo de ${cliche}, que pasa a contar como ${levelInPlay(held)}.`,
      en: `${name} loses the gear for ${cliche}, which now counts as ${levelInPlay(held)}.`,
    });
  },
});

export const equip = defineAction({
  id: 'cliche.equip',
  title: { es: 'Reponer o mejorar el equipo', en: 'Replace or better gear' },
  summary: {
    es: 'Repone el equipo perdido de un cliché, o lo cambia por otro mejor que suma 1 o 2.',
    en: "Replaces a cliché's lost gear, or swaps it for better gear that adds 1 or 2.",
  },
  example: {
    es: '--as Nik-Ar --cliche Marinero --gear-bonus 1 --price 50',
    en: '--as Nik-Ar --cliche Sailor --gear-bonus 1 --price 50',
  },
  role: 'referee',
  cast: 'one',
  fields: {
    cliche: chosenCliche,
    gearBonus: optional({
      ...attemptFields.gearBonus,
      help: { es: 'De 0 a 2. Si no la indicas, la que tenía.', en: 'From 0 to 2. The one it had, unless given.' },
    }),
    price,
  },
  apply(book, input) {
    const [{ name }, [cliche, held]] = [book.actor, findCliche(book.actor, input.cliche)];
    const { gearBonus = held.gearBonus } = input;
    if (!held.gearLost && gearBonus === held.gearBonus) {
      throw invalid('already-equipped', {
        es: `${name} ya tiene ese equipo para ${cliche}.`,
        en: `${name} already has that gear for ${cliche}.`,
      });
    }
    const paid = charge(book.actor, 'money', input.price);
    Object.assign(held, { gearBonus, gearLost: false });
    book.say({
      es: `${name} consigue equipo para ${cliche}, que cuenta como ${levelInPlay(held)}.${paid.es}`,
      en: `${name} gets gear for ${cliche}, which counts as ${levelInPlay(held)}.${paid.en}`,
    });
  },
});
