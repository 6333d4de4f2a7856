import { join } from 'node:path';
import { expect } from 'vitest';
import { tirada } from './cli.ts';
import { temporaryFolder } from './folders.ts';

/** The command on a data folder of its own. A line is split at spaces outside double quotes; `more` is taken whole. */
export function commandsIn(usual = {}) {
  const folder = temporaryFolder();
  const data = join(folder, 'data');
  const run = (line, env = {}, ...more) => {
    const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    return tirada([...words, ...more], { env: { TIRADA_DATA: data, ...usual, ...env } });
  };
  async function answered(status, line, more) {
    const result = await run(`--json ${line}`, {}, ...more);
    expect(result.status, `${line}\n${result.out}`).toBe(status);
    return result.json;
  }
  return {
    folder,
    data,
    run,
    json: (line, ...more) => answered(0, line, more),
    refusal: async (line, ...more) => (await answered(2, line, more)).error.code,
  };
}

export async function demoCommands() {
  const commands = commandsIn();
  await commands.json('campaign demo "Campaña de prueba"');
  return commands;
}
