import { ONLY, settings } from '../campaign/records.ts';
import type { Planned } from '../kit/columns.ts';
import type { Game, Intent } from '../kit/game.ts';
import { reworded } from '../kit/reword.ts';
import type { View } from '../kit/view.ts';
import { asNamed, findNamed } from '../words/names.ts';
import { ambiguous, invalid, Refusal } from '../words/refusal.ts';
import { joined, quoted, type Text } from '../words/text.ts';
import { cleaned } from './cells.ts';
import { changesBetween } from './changes.ts';
import { type Columns, columnsOf, matchOf } from './header.ts';
import { type GameLayout, layoutsOf } from './layouts.ts';
import { checkLimit } from './limits.ts';
import { letterOf } from './place.ts';
import { type Candidate, checkUpright, readRows } from './rows.ts';
import { readWorksheets, type Worksheet } from './worksheets.ts';

export interface ImportOptions {
  games: readonly Game[];
  /** The books as the importing referee sees them. */
  view: View;
  /** A layout's name, or `characters` for those of whichever game. The header decides whatever this leaves open. */
  kind?: string;
  worksheet?: string;
}

/** What a file was read as, and what importing it would do. */
export interface ImportPlan {
  kind: string;
  title: Text;
  worksheet?: string;
  /** One that was not read has no `as`. */
  columns: { letter: string; header: string; as?: Text }[];
  records: (Pick<Planned, 'name' | 'row' | 'status'> & { changes: Text[] })[];
  warnings: Text[];
  /** The one action that does it all. There is none if nothing would change. */
  request?: Intent;
}

const MOST_WARNINGS = 50;

type Known = { layout: GameLayout; known: Columns };
type Likely = Candidate & Known;

function capped(warnings: Text[]): Text[] {
  const more = warnings.length - MOST_WARNINGS;
  if (more <= 1) return warnings;
  return [...warnings.slice(0, MOST_WARNINGS), { es: `Y ${more} avisos más.`, en: `And ${more} more warnings.` }];
}

function planAs(candidate: Likely, view: View) {
  const { layout, known, columns, headerRow } = candidate;
  const warnings: Text[] = [];
  const warn = (warning: Text) => void warnings.push(warning);
  const rows = readRows(candidate, view.ruleset, warn);
  if (rows.length === 0) {
    throw invalid('no-rows', {
      es: `No hay filas con datos bajo el encabezado, que está en la fila ${headerRow + 1}.`,
      en: `There are no rows of data under the header, which is in row ${headerRow + 1}.`,
    });
  }
  const others = columns.filter(({ isEntry }) => isEntry).map(({ header }) => header);
  const { records, request } = layout.plan(rows, { view, others, warn });
  checkLimit('records', records.length);
  const plan: ImportPlan = {
    kind: layout.name,
    title: layout.title,
    columns: columns
      .filter(({ header, cells }) => header !== '' || cells.length > 0)
      .map(({ index, header, known: [column], isEntry }) => ({
        letter: letterOf(index),
        header,
        as: (isEntry ? known.spread : column)?.label,
      })),
    records: records.map(({ name, row, status, before = [], after = [] }) => ({
      name,
      row,
      status,
      changes: changesBetween(before, after, known),
    })),
    warnings,
    request: records.some(({ status }) => status !== 'unchanged') ? request : undefined,
  };
  return { plan, familiar: records.some(({ familiar }) => familiar) };
}

/** Those that pass the test, or all of them if none does. */
function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}

/** Among layouts that the header fits alike, the values and then the books decide. */
function planOneOf(candidates: readonly Likely[], view: View): ImportPlan {
  let refusal: Refusal | undefined;
  const read = candidates.flatMap((candidate) => {
    try {
      return planAs(candidate, view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
      return [];
    }
  });
  const plans = preferring(read, ({ familiar }) => familiar).map(({ plan }) => plan);
  if (!plans[0]) throw refusal;
  if (plans.length === 1) return plans[0];
  const [{ es, en }, rewrites] = [joined(plans.map(({ title }) => title)), plans.map(({ kind }) => kind)];
  const text = {
    es: `El encabezado vale para más de un juego (${es}). Indica cuál es.`,
    en: `The header fits more than one game (${en}). Say which it is.`,
  };
  throw ambiguous('ambiguous-kind', text, { rewrites });
}

const isEmpty = ({ rows }: Worksheet) => rows.every((row) => row.every((cell) => cell === ''));

function noHeader(worksheets: readonly Worksheet[], wanted: readonly Known[]): Refusal {
  if (worksheets.length === 0) return invalid('empty-file', { es: 'El archivo está vacío.', en: 'The file is empty.' });
  const { es, en } = (wanted[0] as Known).known.key.label;
  return invalid('no-header', {
    es: `No encuentro el encabezado: una de las primeras filas debe tener una columna «${es}».`,
    en: `No header was found: one of the first rows must have a "${en}" column.`,
  });
}

/** The layouts that fit a worksheet best. */
function likeliest({ rows }: Worksheet, layouts: readonly Known[]): Likely[] {
  const candidates = layouts.flatMap((each) => {
    const match = matchOf(rows, each.known);
    return match ? [{ ...each, ...match, rows }] : [];
  });
  const best = Math.max(...candidates.map(({ score }) => score));
  return candidates.filter(({ score }) => score === best);
}

/** The one worksheet that is of a wanted kind. */
function chosen(worksheets: readonly Worksheet[], layouts: readonly Known[], wanted: readonly Known[]) {
  const isWanted = ({ layout }: Known) => wanted.some((each) => each.layout === layout);
  const read = worksheets.map((worksheet) => ({ worksheet, best: likeliest(worksheet, layouts) }));
  const fitting = preferring(read, ({ best }) => best.some(isWanted)).flatMap(({ worksheet, best }) => {
    // Whoever names the kind knows better than the header.
    const candidates = wanted.length === 1 ? likeliest(worksheet, wanted) : best.filter(isWanted);
    return candidates.length > 0 ? [{ worksheet, candidates }] : [];
  });
  if (fitting.length > 1) {
    const rewrites = fitting.map(({ worksheet }) => worksheet.name ?? '');
    const { es, en } = joined(rewrites.map(quoted));
    const text = {
      es: `Hay varias hojas que se pueden importar (${es}). Indica cuál.`,
      en: `Several worksheets could be imported (${en}). Say which.`,
    };
    throw ambiguous('ambiguous-worksheet', text, { rewrites });
  }
  if (fitting[0]) return fitting[0];
  const other = read.flatMap(({ best }) => best)[0]?.layout;
  if (!other || wanted.length === 1) throw noHeader(worksheets, wanted);
  const { es, en } = other.title;
  const text = { es: `Esto no parecen personajes, sino: ${es}.`, en: `This looks less like characters than: ${en}.` };
  throw invalid('other-kind', text, { rewrites: [other.name] });
}

function ofKind(layouts: readonly Known[], kind: string | undefined): readonly Known[] {
  if (kind === undefined || kind === 'characters') return layouts.filter(({ layout }) => !kind || layout.characters);
  const named = layouts.map((each) => ({ code: each.layout.name, label: each.layout.title, each }));
  return [findNamed(kind, named, { es: 'Juego', en: 'Game' }).each];
}

function inCampaign(candidates: readonly Likely[], { games, view }: ImportOptions): Likely[] {
  const used = view.get(settings, ONLY)?.value.games;
  const allowed = candidates.filter(({ layout }) => used?.includes(layout.game) ?? true);
  if (allowed.length > 0) return allowed;
  const { es, en } = (games.find(({ name }) => name === candidates[0]?.layout.game) as Game).title;
  throw invalid('other-game', {
    es: `El archivo se lee como de ${es}, y esta campaña no usa ese juego.`,
    en: `The file reads as one for ${en}, and this campaign does not use that game.`,
  });
}

function named(worksheets: readonly Worksheet[], typed: string | undefined): readonly Worksheet[] {
  if (typed === undefined) return worksheets;
  const names = asNamed(worksheets.flatMap(({ name }) => name ?? []));
  const { code } = findNamed(typed, names, { es: 'Hoja', en: 'Worksheet' });
  return worksheets.filter(({ name }) => name === code);
}

/** Reads a CSV, TSV or xlsx file against a campaign's books. It changes nothing: submit the plan's `request` for that. */
export async function planImport(bytes: Uint8Array, options: ImportOptions): Promise<ImportPlan> {
  const { games, view, kind } = options;
  const layouts = layoutsOf(games).map((layout) => ({ layout, known: columnsOf(layout, view.ruleset) }));
  const wanted = ofKind(layouts, kind);
  const isKey = (cell: string) => layouts.some(({ known }) => known.under(cleaned(cell)).includes(known.key));
  const all = await readWorksheets(bytes, (row) => (row.slice(0, 1000).some(isKey) ? row.length : 0));
  const worksheets = named(all, options.worksheet).filter((worksheet) => !isEmpty(worksheet));
  const { worksheet, candidates } = chosen(worksheets, layouts, wanted);
  const { name } = worksheet;
  const unread = worksheets.flatMap(({ name: other = '' }) =>
    name === undefined || other === name
      ? []
      : { es: `La hoja ${quoted(other).es} no se lee.`, en: `Worksheet ${quoted(other).en} is not read.` },
  );
  try {
    checkUpright(
      candidates[0] as Likely,
      layouts.map(({ known }) => known),
    );
    const plan = planOneOf(inCampaign(candidates, options), view);
    return { ...plan, worksheet: name, warnings: capped([...unread, ...plan.warnings]) };
  } catch (error) {
    if (!(error instanceof Refusal) || all.length === 1) throw error;
    throw reworded(error, (words, language) => `${quoted(name ?? '')[language]}: ${words}`);
  }
}
