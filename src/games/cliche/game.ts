import type { Game } from '../../kit/game.ts';
import { check } from './check.ts';
import { columns } from './columns.ts';
import { create, hazard } from './creation.ts';
import { duel } from './duel.ts';
import { breakOff, duelAction, duels, duelsPanel, yieldAction } from './duelling.ts';
import { award, improve, learn } from './experience.ts';
import { buy, marketPanel, money, offers, setPrice } from './market.ts';
import { opposed } from './opposed.ts';
import { checkAction, opposedAction } from './rolls.ts';
import { settings, title } from './settings.ts';
import { sheet, showSheet, values } from './sheet.ts';
import { equip, loseGear, restore } from './upkeep.ts';

const captain = 'Capitán Nik-Ar';

export const cliche: Game = {
  name: 'cliche',
  title,
  summary: {
    es: 'C-System con clichés: un d12 contra el nivel, y vigor que se gasta al fallar.',
    en: 'C-System with clichés: a d12 against a level, and vigour that failures use up.',
  },
  settings,
  rules: [check, opposed, duel],
  actions: [
    checkAction,
    opposedAction,
    duelAction,
    yieldAction,
    breakOff,
    create,
    hazard,
    restore,
    loseGear,
    equip,
    award,
    learn,
    improve,
    money,
    setPrice,
    buy,
  ],
  sheet,
  columns,
  collections: [duels, offers],
  showSheet,
  showTable: (view) => [duelsPanel(view), marketPanel(view)].filter(({ rows }) => rows.length > 0),
  values,
  demo: [
    {
      action: create.id,
      input: {
        name: captain,
        description: 'Un lobo de mar corpulento y de mal genio, amigo de las tabernas, los romances y los abordajes.',
        goodDescription: true,
        cliches: { Marinero: 8, Mujeriego: 4, Jugador: 4, Líder: 4 },
      },
    },
    {
      action: hazard.id,
      input: { name: 'Tormenta', cliches: { 'Vientos huracanados': 8, Rayos: 6, 'Lluvia torrencial': 5 } },
    },
    { action: award.id, as: captain, input: { px: 8 } },
    { action: money.id, as: captain, input: { amount: 500 } },
    { action: setPrice.id, input: { cliche: 'Bergantín', price: 100 } },
  ],
};
