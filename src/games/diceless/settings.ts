import { choice, flag } from '../../kit/field.ts';
import { defineSettings } from '../../kit/ruleset.ts';
import { labelled } from '../../words/names.ts';

export const title = { es: 'C-System sin dados', en: 'C-System without dice' };

const recoveries = labelled({
  sleep: { es: 'al dormir', en: 'with sleep' },
  adventure: { es: 'al acabar la aventura', en: 'when the adventure ends' },
});

export const settings = defineSettings('diceless', title, {
  recovery: choice(recoveries, {
    label: { es: 'Recuperación', en: 'Recovery' },
    help: {
      es: 'El texto deja elegir: con una noche de sueño o solo al acabar la aventura. Toda aventura empieza con las reservas llenas.',
      en: "The text offers both: with a night's sleep, or only when the adventure ends. Every adventure starts with full pools.",
    },
    default: 'sleep',
    provenance: 'group',
  }),
  idleRecovery: flag({
    label: { es: 'Recuperación por inactividad', en: 'Recovery while idle' },
    help: {
      es: 'Regla opcional del texto: cada turno sin actuar devuelve un punto a la reserva que elija quien juega.',
      en: "The text's optional rule: each idle turn gives back one point, in a pool of the player's choice.",
    },
    provenance: 'group',
  }),
});
