import type { Played } from '../dice/dice.ts';
import type { Text } from '../words/text.ts';
import type { Book } from './book.ts';
import type { Character } from './character.ts';
import type { Fields, Side, Values } from './field.ts';
import type { Rule } from './rule.ts';
import { bothSides, sideOf } from './sides.ts';

/** From the most trusted down. */
export const roles = ['master', 'referee', 'player', 'spectator'] as const;
export type Role = (typeof roles)[number];

interface Declaration<Described extends Fields> {
  /** With its game: `gear.shot`. A command runs the action rather than the rule of the same id when given `--as`. */
  id: string;
  title: Text;
  summary: Text;
  /** Flags that show it at work: `--as Ana --item rifle --difficulty 15`. */
  example: Text;
  /** The least role that may do it. A player acts only as their own characters. */
  role: Exclude<Role, 'spectator'>;
  /** Whether it takes `--as`, and `--vs` too. */
  cast: 'none' | 'optional' | 'one' | 'two';
  fields: Described;
}

/** An action with no ruling to make: buying, resting, an award. */
export interface Bookkeeping<Described extends Fields = Fields> extends Declaration<Described> {
  /** Where a referee's screen keeps it at hand: with the awards, or with harm and rest. */
  errand?: 'award' | 'health';
  /** May refuse at any point. It should `say` what was done. */
  apply(book: Book, input: Values<Described>): void;
}

/** An action in three steps, so that a refusal never depends on the dice and a preview is the rule's odds. */
export interface Roll<Described extends Fields = Fields, Terms = unknown, Outcome = unknown, Prepared = unknown>
  extends Declaration<Described> {
  rule: Rule<Fields, Terms, Outcome>;
  /** Reads the books and may refuse, though never because of a sealed term. It changes nothing. */
  prepare(book: Book, input: Values<Described>): Prepared & { terms: Terms };
  /**
   * Keeps the books, and never refuses. Changes to a sheet are as visible as the sheet, so against a hidden term
   * they, and whatever it says, must follow from what the rule discloses to the table.
   */
  record?(book: Book, played: Played<Terms, Outcome>, prepared: Prepared): void;
  /** Bookkeeping that would give a secret away. It follows `record`, or waits for the reveal of a referee's secret roll. */
  whenOpen?(book: Book, played: Played<Terms, Outcome>, input: Values<Described>): void;
  /** For two sides who may choose apart, each under seal. */
  contest?: {
    sideFields: Fields;
    sharedFields: Fields;
    /** Refuses a side that could not be played, such as a bid over the pool. */
    check(book: Book, character: Character, chosen: object, shared: object, side: Side): void;
  };
}

export type Action = Bookkeeping | Roll;

export const isRoll = (action: Action): action is Roll => 'rule' in action;

export const defineAction = <Described extends Fields>(action: Bookkeeping<Described>): Bookkeeping => action;

type Titled = Partial<Pick<Declaration<Fields>, 'id' | 'title' | 'summary' | 'role' | 'cast'>>;
type Untitled<Declared> = Omit<Declared, keyof Titled> & Titled;

/** A roll has its rule's id, title and summary, and is for one player's character, unless it says otherwise. */
export function defineRoll<Described extends Fields, Terms, Outcome, Prepared>(
  roll: Untitled<Roll<Described, Terms, Outcome, Prepared>>,
): Roll {
  const { id, title, summary } = roll.rule;
  return { id, title, summary, role: 'player', cast: 'one', ...roll } as Roll;
}

interface ContestDeclaration<Own extends Fields, Shared extends Fields, Terms, Outcome, Stance>
  extends Pick<Roll<Fields, Terms, Outcome>, 'rule' | 'example'>,
    Omit<Titled, 'cast'> {
  /** What each side chooses. The opponent's flags start with `--vs-`. */
  sideFields: Own;
  sharedFields: Shared;
  /** Reads one side from its sheet. Every refusal belongs here, where it cannot depend on the other side's bid. */
  side(book: Book, character: Character, chosen: Values<Own>, shared: Values<Shared>, side: Side): Stance;
  terms(book: Book, stances: Record<Side, Stance>, shared: Values<Shared>): Terms;
  record?(book: Book, played: Played<Terms, Outcome>, stances: Record<Side, Stance>, shared: Values<Shared>): void;
  whenOpen?(book: Book, played: Played<Terms, Outcome>, chosen: Record<Side, Values<Own>>): void;
}

/** A roll between two characters. A referee may give both sides at once; players meet through a challenge. */
export function defineContest<Own extends Fields, Shared extends Fields, Terms, Outcome, Stance>({
  sideFields,
  sharedFields,
  side,
  terms,
  record,
  whenOpen,
  ...declared
}: ContestDeclaration<Own, Shared, Terms, Outcome, Stance>): Roll {
  const choices = (input: object) => ({
    first: sideOf(sideFields, input, 'first'),
    second: sideOf(sideFields, input, 'second'),
  });
  return defineRoll({
    ...declared,
    cast: 'two',
    fields: { ...bothSides(sideFields), ...sharedFields } as Fields,
    contest: { sideFields, sharedFields, check: side },
    prepare(book, input) {
      const { first, second } = choices(input);
      const shared = input as Values<Shared>;
      const stances = {
        first: side(book, book.actor, first, shared, 'first'),
        second: side(book, book.opponent, second, shared, 'second'),
      };
      return { terms: terms(book, stances, shared), stances, shared };
    },
    record: (book, played, { stances, shared }) => record?.(book, played, stances, shared),
    whenOpen: whenOpen && ((book, played, input) => whenOpen(book, played, choices(input))),
  });
}
