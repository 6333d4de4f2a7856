import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { viewOf } from '../../src/campaign/state.ts';
import type { Table } from '../../src/client/table.ts';
import { characters } from '../../src/kit/character.ts';
import { fill, inspect, tap, unfold } from './harness.ts';

/** One game's part of a character, as the game master's books will have it once they catch up. */
export const books = (table: Table, name: string, game: string) =>
  expect.poll(
    () =>
      viewOf(table.state)
        .list(characters)
        .find(({ value }) => value.name === name)?.value[game],
    { timeout: 20_000 },
  );

/** The newest roll, in full. */
export async function lastRoll(table: Table) {
  const roll = (await table.log({ limit: 20 })).find((entry) => entry.roll)?.roll;
  return roll as typeof roll & { outcome: Record<string, number | string> };
}

export async function inBothThemes(page: Page, name: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await inspect(page, `evening-${name}-${colorScheme}`);
  }
}

/** Picks a chip in the group of that name. */
export const pick = (page: Page, group: string, name: string) =>
  page.getByRole('group', { name: group, exact: true }).last().getByRole('button', { name, exact: true }).click();

/** Submits the open form, and waits for the table to take it. */
export async function confirm(page: Page, verb = 'Confirmar') {
  await tap(page, verb);
  await page.locator('dialog[open]').waitFor({ state: 'detached' });
}

/** Makes the roll that is set up, with real dice if faces are given, and puts its result away. */
export async function roll(page: Page, faces?: string, verb = 'Tirar') {
  if (faces) {
    await unfold(page);
    await fill(page, 'Dados de verdad', faces);
  }
  await tap(page, verb);
  await confirm(page, 'Hecho');
}

/** Adds a row to a list of names on a creation page. */
export async function addName(page: Page, list: string, name: string, level?: number) {
  await fill(page, `Añadir: ${list}`, name);
  await page.keyboard.press('Enter');
  if (level !== undefined) await fill(page, name, level);
}

/** Waits for drawn marks by what a screen reader is told of them. */
export const marks = (page: Page | Locator, name: string) =>
  page.getByRole('img', { name, exact: true }).first().waitFor();

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** A figure as JSON would carry it, and not as part of a hash or an id. */
export const figureOf = (figure: number) => new RegExp(`(?<![\\w-])${figure}(?![\\w-])`);
