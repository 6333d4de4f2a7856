import { faultAt, historyOf } from '../campaign/history.ts';
import { nameIn } from '../campaign/journal.ts';
import { entriesFor } from '../campaign/log.ts';
import { seats } from '../campaign/records.ts';
import { allIn, emptyState, heldIn } from '../campaign/state.ts';
import { characters } from '../kit/character.ts';
import { type DieReport, fairnessOf, findings } from '../proof/fairness.ts';
import { fairnessLines } from '../render/fairness.ts';
import type { Format } from '../render/formats.ts';
import { asNamed, findNamed } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { readerOf, withCampaign } from './campaigns.ts';
import type { Call, Reply } from './command.ts';
import { passagesReply } from './format-option.ts';
import { linesIn } from './streams.ts';

type FairnessCall = Call<{ seat?: string; format?: Format }>;

async function ofFile(path: string, { input }: FairnessCall) {
  if (input.seat !== undefined) {
    throw invalid('conflicting-flags', {
      es: '--seat no sirve con un archivo: se cuenta todo lo que trae.',
      en: '--seat does not work with a file: all that it holds is counted.',
    });
  }
  let state = emptyState('');
  async function* entries() {
    for await (const step of historyOf(linesIn(path))) {
      if (step.fault) throw invalid('bad-export', faultAt(step.line, step.fault), { line: step.line });
      state = step.state;
      if (!input.format || step.entry.audience === 'table') yield step.entry;
    }
  }
  const report = await fairnessOf(entries());
  return { report, state };
}

const ofCampaign = (call: FairnessCall) =>
  withCampaign(call, async (campaign) => ({
    report: await fairnessOf(entriesFor(campaign, readerOf(campaign, call.input))),
    state: campaign.state,
  }));

export async function showFairness(call: FairnessCall): Promise<Reply> {
  const { words, input, globals, language } = call;
  const { report, state } = await (words[0] === undefined ? ofCampaign(call) : ofFile(words[0], call));
  const worded = (dice: DieReport[]) => dice.map((die) => ({ ...die, statement: findings[die.finding][language] }));
  const passage = (title: string, dice: DieReport[], charted = false) => ({
    lines: fairnessLines(title, dice, language, charted),
  });
  if (globals.as !== undefined) {
    const names = new Set(
      [...report.characters, ...allIn(state, characters).map(({ value }) => value)].map(({ name }) => name),
    );
    const { code: name } = findNamed(globals.as, asNamed(names), characters.field.label);
    const dice = report.characters.findLast((each) => each.name === name)?.dice ?? [];
    return passagesReply(
      input.format,
      () => ({ name, dice: worded(dice) }),
      () => [passage(name, dice, !input.format)],
    );
  }
  const players = report.seats.map(({ seat, dice }) => ({
    seat,
    name: heldIn(state, seats, seat)?.value.name ?? seat,
    dice,
  }));
  const each = (kind: string, rollers: { name: string; dice: DieReport[] }[]) =>
    rollers.filter(({ dice }) => dice.length > 0).map(({ name, dice }) => passage(`${kind}: ${name}`, dice));
  return passagesReply(
    input.format,
    () => ({
      campaign: worded(report.campaign),
      seats: players.map((player) => ({ ...player, dice: worded(player.dice) })),
      characters: report.characters.map(({ name, dice }) => ({ name, dice: worded(dice) })),
    }),
    () => [
      passage(nameIn(state), report.campaign, !input.format),
      ...each(seats.field.label[language], players),
      ...each(characters.field.label[language], report.characters),
    ],
  );
}
