import { readTerms } from '../../lab/typed.ts';
import { type Text, verbatim } from '../../words/text.ts';
import type { Mode, Options, Question, Row } from './question.ts';

const row = (subject: string, terms = ''): Row => ({ subject, terms: readTerms(terms) });
const check = (terms = '') => row('csystem.check', terms);

const example = (mode: Mode, label: Text, rows: Row[], options: Options = {}, shared = '') => ({
  label,
  question: { mode, rows, shared: readTerms(shared), options },
});

const capped = 'csystem:\n  offScale:\n    cap: true\n';

/** Questions to start from. Each mode opens with its first. */
export const examples: readonly { label: Text; question: Question }[] = [
  example('odds', { es: 'Características', en: 'Ability scores' }, [row('3d6'), row('4d6kh3')]),
  example('odds', { es: 'Ventaja', en: 'Advantage' }, [row('1d20'), row('2d20kh1'), row('2d20kl1')], {
    view: 'atLeast',
  }),
  example('odds', { es: 'Dados que explotan', en: 'Exploding dice' }, [row('2d6!')]),
  example('odds', { es: 'Un disparo', en: 'A shot' }, [row('gear.shot', 'rating=10,difficulty=15')]),
  example(
    'sweep',
    { es: 'Puntuación y dificultad', en: 'Rating by difficulty' },
    [check('type=3,rating=1..20,difficulty=all')],
    { heat: 'yes' },
  ),
  example(
    'sweep',
    { es: 'Reservas enfrentadas', en: 'Opposed pools' },
    [row('csystem.opposed', 'type=4,rating=1..12,vsRating=1..12')],
    { heat: 'yes' },
  ),
  example('sweep', { es: 'Tamaño de la reserva', en: 'Pool size' }, [row('(@{n}d6)>=@t', 'n=2..12,t=15,20,25')]),
  example(
    'compare',
    { es: 'Tipos 1 a 4', en: 'Types 1 to 4' },
    [check('type=1,difficulty=16'), check('type=2'), check('type=3'), check('type=4')],
    {},
    'rating=1..20,difficulty=normal',
  ),
  example('compare', verbatim('d20 / 2d10'), [check('die=d20'), check('die=2d10')], {}, 'rating=1..20'),
  example(
    'compare',
    { es: 'Reserva dividida', en: 'Divided pool' },
    [check('divide=1'), check('divide=3')],
    {},
    'type=4,rating=12,difficulty=24..60',
  ),
  example(
    'compare',
    { es: 'Regla de la casa', en: 'House rule' },
    [check()],
    { ruleset: capped, against: 'yes' },
    'rating=10..30',
  ),
  example('calibrate', { es: 'Buscar la dificultad', en: 'Find the difficulty' }, [check('rating=9')], {
    chance: '60%',
  }),
  example('calibrate', { es: 'El tipo 3 como el 2', en: 'Type 3 like type 2' }, [
    check('type=3,rating=4..16'),
    check('type=2'),
  ]),
  example('check', { es: 'Todos los juegos', en: 'Every game' }, []),
  example('forecast', { es: 'Un duelo', en: 'A duel' }, [row('duel', 'level=8,vigour=8,vsLevel=5,vsVigour=12')]),
  example('forecast', { es: 'Tres cargadores', en: 'Three magazines' }, [row('shots', 'magazines=3,wear=-2')]),
  example('forecast', { es: '¿Reparo ya?', en: 'Repair now?' }, [row('repair', 'rating=11,wear=-1')]),
];

export const usualQuestion = (mode: Mode) =>
  examples.find(({ question }) => question.mode === mode)?.question as Question;
