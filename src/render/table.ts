import { type Catalogue, findAction } from '../campaign/catalogue.ts';
import { type Call, type Challenge, calls, challenges, roleLabels, seals, seats } from '../campaign/records.ts';
import { characters } from '../kit/character.ts';
import type { Panel, View } from '../kit/view.ts';
import { inBoth, joined, type Text, verbatim } from '../words/text.ts';
import { castText } from './account.ts';
import { valueText } from './changes.ts';

function rollText(catalogue: Catalogue, id: string, input: Record<string, unknown>, hidden: string[] = []): Text {
  const { title, fields } = findAction(catalogue, id);
  const term = (key: string, value: Text) => joined([fields[key]?.label ?? verbatim(key), value], ': ');
  return joined(
    [
      inBoth((language) => `${title[language]} (${id.replace('.', ' ')})`),
      ...Object.entries(input).map(([key, value]) => term(key, valueText(fields[key], value))),
      ...hidden.map((key) => term(key, { es: 'bajo sello', en: 'under seal' })),
    ],
    ' · ',
  );
}

const callText = (catalogue: Catalogue, { as, vs, action, input, hidden, note }: Call) =>
  joined([castText(as, vs), rollText(catalogue, action, input, hidden), ...(note ? [verbatim(note)] : [])], ' · ');

function challengeText(catalogue: Catalogue, { first, second, action, input }: Challenge): Text {
  const awaited = [first, second].filter(({ seal }) => !seal).map(({ character }) => character.name);
  const waiting = {
    es: `falta la puja de ${awaited.join(' y la de ')}`,
    en: `waiting for ${awaited.join(' and ')} to bid`,
  };
  return joined([castText(first.character, second.character), rollText(catalogue, action, input), waiting], ' · ');
}

/** What lies on the table whatever the game: who is seated, and what is awaited, by its key. */
export function campaignPanels(catalogue: Catalogue, view: View): Panel[] {
  const seated = view.list(seats).map(({ value: { name, role, characters: held, revoked } }) => ({
    label: verbatim(name),
    value: joined(
      [
        roleLabels[role],
        ...held.flatMap((id) => view.get(characters, id) ?? []).map(({ value }) => verbatim(value.name)),
        ...(revoked ? [{ es: 'enlace revocado', en: 'link revoked' }] : []),
      ],
      ' · ',
    ),
  }));
  const panels: Panel[] = [
    { title: { es: 'Asientos', en: 'Seats' }, rows: seated },
    {
      title: { es: 'Tiradas pedidas', en: 'Called rolls' },
      rows: view.list(calls).map(({ key, value }) => ({ label: verbatim(key), value: callText(catalogue, value) })),
    },
    {
      title: { es: 'Desafíos', en: 'Challenges' },
      rows: view
        .list(challenges)
        .map(({ key, value }) => ({ label: verbatim(key), value: challengeText(catalogue, value) })),
    },
    {
      title: { es: 'Sellos sin abrir', en: 'Unopened seals' },
      rows: view
        .list(seals)
        .flatMap(({ key, value }) => (value.opened ? [] : { label: verbatim(key), value: verbatim(value.subject) })),
    },
  ];
  return panels.filter(({ rows }) => rows.length > 0);
}
