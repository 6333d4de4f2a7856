import type { Campaign } from '../../campaign/campaign.ts';
import { flag, list, name, optional } from '../../kit/field.ts';
import { columns, jsonText, type Line, styled } from '../../render/lines.ts';
import { counted, type Language, type Text, verbatim } from '../../words/text.ts';
import { actionCommand } from '../action-command.ts';
import { noteFields } from '../action-fields.ts';
import { type Call, type Command, defineCommand, type Entry, type Reply } from '../command.ts';
import { fileLabel, seatFields } from '../format-option.ts';
import { loadRuleset, rulesetFields } from '../ruleset-option.ts';
import { actionWithId, topicMenu } from './topics.ts';

const campaigns = () => import('../campaigns.ts');
const library = () => import('../../campaign/index.ts');
const streams = () => import('../streams.ts');

const nameLabel = { es: 'nombre', en: 'name' };
const noExample = verbatim('');

const foundingFields = {
  games: optional(
    list(name({ label: { es: 'Juego', en: 'Game' } }), {
      label: { es: 'Juegos', en: 'Games' },
      help: { es: 'Todos, si no eliges.', en: 'All of them, unless you choose.' },
    }),
  ),
  ...rulesetFields,
};

const campaignReply = ({ id, settings }: Campaign, language: Language, said: Text[], more?: object): Reply => ({
  json: () => ({ id, name: settings.name, games: settings.games, ...more }),
  text: () => said.map((line, at) => [at === 0 ? styled('strong', line[language]) : line[language]]),
});

async function found(call: Call<{ games?: string[]; ruleset?: string }>, isDemo: boolean) {
  const { input, words, language } = call;
  const [{ withStore, refuseTakenName }, { Campaign }, { createDemo, demoName }] = await Promise.all([
    campaigns(),
    import('../../campaign/campaign.ts'),
    import('../../campaign/demo.ts'),
  ]);
  const ruleset = input.ruleset === undefined ? undefined : await loadRuleset(input.ruleset);
  const founding = { name: words.length > 0 ? words.join(' ') : demoName[language], games: input.games, ruleset };
  return withStore(
    call,
    async (host) => {
      await refuseTakenName(host, founding.name);
      const campaign = await (isDemo ? createDemo(host, language, founding) : Campaign.create(host, founding));
      const { name } = campaign.settings;
      const several = (await host.store.campaigns()).length > 1;
      return campaignReply(campaign, language, [
        { es: `Empieza la campaña «${name}».`, en: `The campaign "${name}" begins.` },
        ...(isDemo
          ? [{ es: 'Mira quién juega con: tirada character list', en: 'See who is in it with: tirada character list' }]
          : []),
        ...(several
          ? [
              {
                es: `Ahora hay varias: elige esta con --campaign "${name}".`,
                en: `There are several now: choose this one with --campaign "${name}".`,
              },
            ]
          : []),
      ]);
    },
    { create: true },
  );
}

const create = defineCommand({
  summary: { es: 'Crea una campaña.', en: 'Creates a campaign.' },
  examples: [verbatim('Frontera'), verbatim('"La Marca" --games csystem,gear')],
  words: { label: nameLabel, least: 1, most: Infinity },
  fields: foundingFields,
  run: (call) => found(call, false),
});

const demo = defineCommand({
  summary: {
    es: 'Crea una campaña con personajes de cada juego, para probar.',
    en: 'Creates a campaign with characters from each game, to try.',
  },
  examples: [noExample],
  words: { label: nameLabel, least: 0, most: Infinity },
  fields: foundingFields,
  run: (call) => found(call, true),
});

const listAll = defineCommand({
  summary: { es: 'Muestra las campañas que hay.', en: 'Lists the campaigns.' },
  examples: [noExample],
  fields: {},
  async run(call) {
    const all = await (await campaigns()).withStore(call, ({ store }) => store.campaigns());
    const none: Line = [{ es: 'Todavía no hay ninguna campaña.', en: 'There is no campaign yet.' }[call.language]];
    const rows = all.map(({ id, name }) => [name, styled('faint', id)]);
    return {
      json: () => all.map(({ id, name }) => ({ id, name })),
      text: () => (all.length > 0 ? columns(rows, '', '') : [none]),
    };
  },
});

const exportAll = defineCommand({
  summary: {
    es: 'Escribe todo el registro como JSON Lines: la copia de seguridad.',
    en: 'Writes the whole log as JSON Lines: the backup.',
  },
  examples: [verbatim('> frontera.jsonl'), verbatim('--seat Marta > marta.jsonl')],
  fields: seatFields,
  async run(call) {
    const [{ withCampaign, readerOf }, { exportCampaign }, { pour }] = await Promise.all([
      campaigns(),
      library(),
      streams(),
    ]);
    async function* lines(campaign: Campaign) {
      for await (const line of exportCampaign(campaign, { seat: readerOf(campaign, call.input).id })) {
        yield call.terminal.stdout.isTTY ? `${jsonText(JSON.parse(line))}\n` : line;
      }
    }
    return withCampaign(call, (campaign) => pour(call.terminal, lines(campaign)));
  },
});

function importedLines(name: string, added: number, cancelled: number): Text[] {
  if (added === 0) {
    return [
      {
        es: `La campaña «${name}» ya tenía todo lo que trae el archivo.`,
        en: `The campaign "${name}" already had all that is in the file.`,
      },
    ];
  }
  const restored = {
    es: `Campaña «${name}» importada: ${counted(added, 'entrada nueva', 'entradas nuevas')}.`,
    en: `Imported the campaign "${name}": ${counted(added, 'new entry', 'new entries')}.`,
  };
  const dropped = {
    es: `Las pujas selladas no se exportan: ${counted(cancelled, 'desafío cancelado', 'desafíos cancelados')}.`,
    en: `Sealed bids are in no export: ${counted(cancelled, 'challenge', 'challenges')} cancelled.`,
  };
  return cancelled > 0 ? [restored, dropped] : [restored];
}

const importAll = defineCommand({
  summary: {
    es: 'Restaura una campaña exportada; con «-», desde la entrada estándar.',
    en: 'Restores an exported campaign; "-" reads standard input.',
  },
  examples: [verbatim('frontera.jsonl')],
  words: { label: fileLabel, least: 1, most: 1 },
  fields: {},
  async run(call) {
    const [{ withStore }, { importCampaign }, { counting, linesIn }] = await Promise.all([
      campaigns(),
      library(),
      streams(),
    ]);
    const lines = linesIn(call.words[0] as string);
    const { campaign, added, cancelled } = await counting(call, { es: 'Importando', en: 'Importing' }, (report) =>
      withStore(call, (host) => importCampaign(host, lines, report), { create: true }),
    );
    const said = importedLines(campaign.settings.name, added, cancelled);
    return campaignReply(campaign, call.language, said, { added, cancelled });
  },
});

const adopt = defineCommand({
  summary: {
    es: 'Cambia tablas y opciones, de aquí en adelante, por las de un archivo.',
    en: "Takes a file's tables and options from now on.",
  },
  examples: [{ es: 'reglas.yaml', en: 'rules.yaml' }],
  words: { label: fileLabel, least: 1, most: 1 },
  fields: {
    afresh: flag({
      label: { es: 'Desde cero', en: 'Afresh' },
      help: {
        es: 'Lo que no esté en el archivo vuelve a su valor original.',
        en: 'What the file leaves out goes back to its default.',
      },
    }),
    ...noteFields,
  },
  async run(call) {
    const [{ withCampaign }, { asMaster, viewOf }, { answerReply }] = await Promise.all([
      campaigns(),
      library(),
      import('../act.ts'),
    ]);
    const { afresh, note } = call.input;
    return withCampaign(call, async (campaign) => {
      const overrides = await loadRuleset(call.words[0], afresh ? undefined : viewOf(campaign.state).ruleset);
      const answer = await campaign.submit(asMaster, { action: 'campaign.adopt', input: { overrides, afresh }, note });
      return answerReply(campaign, answer, call);
    });
  },
});

const receipt = defineCommand({
  summary: {
    es: 'Da un resguardo de la historia hasta ahora, para comprobar después que no ha cambiado.',
    en: 'Gives a receipt for the history so far, to check later that it has not changed.',
  },
  examples: [{ es: '--seat Marta > resguardo.json', en: '--seat Marta > receipt.json' }],
  fields: seatFields,
  async run(call) {
    const [{ withCampaign, readerOf }, { sees }] = await Promise.all([campaigns(), import('../../campaign/seats.ts')]);
    const receipts = await withCampaign(call, (campaign) => {
      const reader = readerOf(campaign, call.input);
      const heads = [...campaign.state.heads].filter(([audience]) => sees(reader, audience));
      return heads.map(([audience, head]) => ({ campaign: campaign.id, audience, ...head }));
    });
    return { json: () => receipts, text: () => `${jsonText(receipts)}\n` };
  },
});

const entry = (code: string, es: string, command: Command): Entry => ({
  code,
  label: { es, en: code },
  load: () => command,
});

/** The action as it is declared, but a campaign cannot know the others' names. */
const configure: Entry = {
  code: 'configure',
  label: { es: 'ajustar', en: 'configure' },
  async load(globals) {
    const action = await actionWithId('campaign.configure');
    async function run(call: Call) {
      const [{ act }, { refuseTakenName }] = await Promise.all([import('../act.ts'), campaigns()]);
      return act(action, call, ({ host, id }) => refuseTakenName(host, call.typed.name ?? '', id));
    }
    return { ...actionCommand(action, globals), run };
  },
};

export const command = topicMenu(
  'campaign',
  { es: 'Crea, ajusta, exporta e importa campañas.', en: 'Creates, configures, exports and imports campaigns.' },
  [
    entry('new', 'nueva', create),
    entry('demo', 'prueba', demo),
    entry('list', 'lista', listAll),
    configure,
    entry('adopt', 'adoptar', adopt),
    entry('export', 'exportar', exportAll),
    entry('import', 'importar', importAll),
    entry('receipt', 'resguardo', receipt),
  ],
);
