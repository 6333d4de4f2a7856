import { flag, group, integer, name } from '../../kit/field.ts';
import { defineSettings } from '../../kit/ruleset.ts';

export const title = { es: 'Munición, desgaste y recursos', en: 'Ammunition, wear and resources' };

const characteristicLabel = { es: 'Característica', en: 'Characteristic' };
const skillLabel = { es: 'Habilidad', en: 'Skill' };

const traits = (characteristic: string, skill: string) => ({
  characteristic: name({ label: characteristicLabel, default: characteristic }),
  skill: name({ label: skillLabel, default: skill }),
});

const repairAt = (wear: number, difficulty: number) =>
  integer({ label: { es: `Con desgaste −${wear}`, en: `At wear −${wear}` }, default: difficulty, max: 10_000 });

export const settings = defineSettings('gear', title, {
  mustExceed: flag({
    label: { es: 'Hay que pasar de la dificultad', en: 'The difficulty must be exceeded' },
    provenance: 'ruling',
    help: {
      es: 'El texto dice «superar». Damos por bueno igualarla, como en Rápido y Fácil.',
      en: 'The text says "superar". We take reaching it as enough, as Rápido y Fácil does.',
    },
  }),
  criticalMargin: integer({
    label: { es: 'Margen del crítico', en: 'Margin for a critical' },
    default: 10,
    max: 10_000,
    provenance: 'inferred',
    help: {
      es: 'Cuánto hay que pasar de la dificultad, según Rápido y Fácil.',
      en: 'How far the difficulty must be beaten, as in Rápido y Fácil.',
    },
  }),
  extraThrows: integer({
    label: { es: 'Repeticiones por sacar 10', en: 'Further throws on a 10' },
    default: 9,
    max: 20,
    provenance: 'ruling',
    help: {
      es: 'Un 10 vuelve a tirar y suma. El tope hace que las probabilidades sean exactas.',
      en: 'A 10 throws again and adds. The limit keeps the odds exact.',
    },
  }),
  fumbleUpTo: integer({
    label: { es: 'Dado que confirma la pifia', en: 'Die that confirms a fumble' },
    default: 5,
    max: 10,
    provenance: 'inferred',
    help: {
      es: 'Un 1 es pifia si el dado siguiente saca esto o menos, según Rápido y Fácil.',
      en: 'A 1 is a fumble if the next die up shows this or less, as in Rápido y Fácil.',
    },
  }),
  everyOneFumbles: flag({
    label: { es: 'Todo 1 es pifia', en: 'Every 1 fumbles' },
    provenance: 'group',
    help: {
      es: 'El texto no define la pifia. Con esto no se mira el dado siguiente.',
      en: 'The text does not define a fumble. With this, the next die does not matter.',
    },
  }),
  magazineUpTo: integer({
    label: { es: 'Dado que gasta un cargador', en: 'Die that spends a magazine' },
    default: 3,
    max: 10,
    provenance: 'text',
    help: {
      es: 'Se gasta con esto o menos. El texto también habla una vez de menos de 3: para esa lectura, pon 2.',
      en: 'One is spent on this or less. The text also says below 3, once: for that reading, set 2.',
    },
  }),
  repairDifficulty: group(
    { wear1: repairAt(1, 15), wear2: repairAt(2, 18), wear3: repairAt(3, 21) },
    {
      label: { es: 'Dificultad de reparar', en: 'Difficulty of a repair' },
      provenance: 'text',
      help: { es: 'Según el desgaste que tiene ahora el objeto.', en: 'By the wear that the item has now.' },
    },
  ),
  shotTraits: group(traits('Destreza', 'Puntería'), {
    label: { es: 'Rasgos para disparar', en: 'Traits for a shot' },
    provenance: 'group',
    help: {
      es: 'El texto no los nombra. Se leen de la ficha de C-System si el arma no indica los suyos.',
      en: 'The text names none. They are read from the C-System sheet unless the weapon names its own.',
    },
  }),
  repairTraits: group(traits('Habilidad', 'Mantenimiento'), {
    label: { es: 'Rasgos para reparar', en: 'Traits for a repair' },
    provenance: 'group',
    help: {
      es: 'El texto nombra Mantenimiento, pero ninguna característica. Se leen de la ficha de C-System.',
      en: 'The text names Mantenimiento, but no characteristic. They are read from the C-System sheet.',
    },
  }),
});

export type Figures = ReturnType<typeof settings.of>;
