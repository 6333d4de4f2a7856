import { expect, it } from 'vitest';
import { addName, books, button, confirm, figureOf, inBothThemes, lastRoll, marks, pick, roll } from './evening.ts';
import { describeInBrowser, desktop, fill, overhear, sees, tap, unfold, visit } from './harness.ts';

describeInBrowser('an evening with a game master and two players', (stage) => {
  /** The game's sample characters. A player with none of them makes their own. */
  async function evening(game: string, first: string[], second: string[], ruleset?: object) {
    const { table, master, player } = await stage.campaign({ games: [game], ruleset });
    const [gm, marta, luis] = await Promise.all([master(desktop), player('Marta', first), player('Luis', second)]);
    return { table, gm, marta, luis };
  }

  it('of C-System', async () => {
    const { table, gm, marta, luis } = await evening('csystem', ['Ana'], [], { csystem: { practice: true } });

    await tap(luis, 'Crear un personaje');
    await fill(luis, 'Nombre', 'Bruno');
    await fill(luis, 'Fuerza', 19);
    await sees(luis, '1 PC de más');
    await tap(luis, 'Crear la ficha');
    await luis.getByRole('alert').filter({ hasText: '1 PC' }).waitFor();
    await fill(luis, 'Fuerza', 9);
    await fill(luis, 'Destreza', 6);
    await fill(luis, 'Constitución', 7);
    await addName(luis, 'Habilidades', 'Pelea', 4);
    await sees(luis, '2 PC por repartir');
    await inBothThemes(luis, 'csystem-creator');
    await tap(luis, 'Crear la ficha');
    await tap(luis, 'Repartir PC');
    await fill(luis, 'Voluntad', 5);
    await sees(luis, '0 PC por repartir');
    await confirm(luis);

    // Destreza 6 + Pelea 5 + normal 6 is 17, and a 17 fumbles.
    await tap(marta, /^Pelea/);
    await sees(marta, /80\s%\sa favor/);
    await roll(marta, '9');
    await sees(marta, /9\s*\/ 180/);
    await unfold(marta, 'Gastar experiencia');
    expect(await button(marta, /^245 PX/).isDisabled()).toBe(true);
    await sees(marta, 'Faltan 45');
    await inBothThemes(marta, 'csystem-sheet');
    await tap(marta, /^171 PX/);
    await confirm(marta);

    await tap(gm, /^Dar PX\s?: Ana/);
    await fill(gm, 'PX', 400);
    await fill(gm, 'Motivo', 'El vado');
    await confirm(gm);
    await tap(marta, /^400 PX\s?: Carisma/);
    await fill(marta, 'Motivo', 'Un mes en la corte');
    await confirm(marta);
    await sees(gm, 'Un mes en la corte');
    await inBothThemes(gm, 'csystem-party');
    await tap(gm, /^Aprobar/);

    await tap(gm, 'Mesa');
    await tap(gm, 'Empezar un combate');
    for (const name of ['Ana', 'Bruno', 'Bandido']) await tap(gm, name);
    await confirm(gm);
    await tap(gm, /^Daño\s?: Bruno/);
    await fill(gm, 'Salud', 6);
    await confirm(gm);
    await inBothThemes(gm, 'csystem-board');
    await tap(luis, 'Mesa');
    await sees(luis, /29\s*\/ 35/);
    expect(await luis.locator('.order > li').allInnerTexts()).toEqual([
      expect.stringMatching(/^1\s+Ana\s+Empate.*Bruno\s+Empate/s),
      expect.stringMatching(/^3\s+Bandido/),
    ]);
    expect(await button(luis, /^Daño/).count()).toBe(0);

    await books(table, 'Ana', 'csystem').toMatchObject({
      px: 29,
      skills: { Pelea: 6 },
      characteristics: { carisma: 4 },
      requests: [],
    });
    await books(table, 'Bruno', 'csystem').toMatchObject({
      pc: 0,
      healthLost: 6,
      skills: { Pelea: 4 },
      characteristics: { fuerza: 9, voluntad: 5 },
    });
  });

  it('of C-System without dice, whose bids stay sealed', async () => {
    const { table, gm, marta, luis } = await evening('diceless', ['Ladrón'], ['Bárbaro']);
    const heard = await overhear(luis);
    for (const page of [marta, luis]) await tap(page, 'C-System sin dados');

    await tap(marta, /^Espada/);
    await pick(marta, 'Rival', 'Bárbaro');
    await pick(marta, 'Habilidad', 'Pelea');
    await fill(marta, 'Puja', 11);
    await marks(marta.locator('dialog'), 'Puntos de acción: 8 de 8');
    await confirm(marta, 'Desafiar');
    await tap(luis, 'Pujar');
    expect(await heard()).toContain('ha sellado su puja');
    expect(await heard()).not.toMatch(/"bid":11|"weapon":"Espada"/);
    await pick(luis, 'Característica', 'Fuerza');
    await fill(luis, 'Puja', 2);
    await roll(luis, undefined, 'Sellar la puja');
    expect(await heard()).toContain('"bid":11');
    await confirm(marta, 'Hecho');
    await marks(marta, 'Puntos de acción: 0 de 8');
    await sees(luis, /3\s*\/ 20/);

    await tap(luis, 'Echar un pulso');
    await pick(luis, 'Contra', 'Ladrón');
    await pick(luis, 'Característica', 'Fuerza');
    await confirm(luis);
    await tap(marta, /^Igualar/);
    await pick(marta, 'Característica', 'Fuerza');
    await confirm(marta);
    await sees(marta, 'Gastar otro');
    await luis.getByText('Le toca').waitFor({ state: 'detached' });
    await tap(luis, /^Gastar otro/);
    await sees(marta, 'Le toca');
    await inBothThemes(marta, 'diceless-sheet');
    await visit(gm, 'board/diceless');
    await sees(gm, 'Le toca');
    await inBothThemes(gm, 'diceless-board');
    await tap(marta, /^Retirarse/);
    await sees(gm, 'Bárbaro gana el pulso');

    await tap(gm, /^Dormir\s?: Ladrón/);
    await pick(gm, 'Destreza', 'Mitad');
    await pick(gm, 'Fuerza', 'Nada');
    await inBothThemes(gm, 'diceless-sleep');
    await confirm(gm);

    await books(table, 'Ladrón', 'diceless').toEqual({
      characteristics: { destreza: 1, fuerza: 1 },
      skills: {},
      rested: 0,
    });
    await books(table, 'Bárbaro', 'diceless').toMatchObject({ characteristics: { fuerza: 4 } });
    await books(table, 'Bárbaro', 'csystem').toMatchObject({ healthLost: 17 });
  });

  it('of Clichés', async () => {
    const captain = 'Capitán Nik-Ar';
    const { table, gm, marta, luis } = await evening('cliche', [captain], []);

    await tap(luis, 'Crear un personaje');
    await fill(luis, 'Nombre', 'Sole');
    for (const [name, level] of [
      ['Espadachina', 8],
      ['Tahúr', 7],
      ['Cocinera', 5],
    ] as const)
      await addName(luis, 'Clichés', name, level);
    await sees(luis, '2 puntos de más');
    await fill(luis, 'Descripción', 'Dejó los fogones por una deuda de juego.');
    await luis.getByRole('checkbox', { name: /^Buena descripción/ }).check();
    await sees(luis, '0 puntos por repartir');
    await inBothThemes(luis, 'cliche-creator');
    await tap(luis, 'Crear la ficha');
    await sees(luis, 'Toca uno para tirar');
    await tap(luis, /^Cocinera/);
    await sees(luis, /42\s%\sa favor/);
    await roll(luis, '7');
    await marks(luis, 'Vigor: 2 de 4');

    // The game master throws the first exchange in the open: 7 beats 2, and the storm's winds are spent.
    await tap(gm, 'Mesa');
    await tap(gm, 'Empezar un duelo');
    await pick(gm, 'Personaje', captain);
    await pick(gm, 'Rival', 'Tormenta');
    await tap(gm, 'Resolver ahora');
    await pick(gm, 'Cliché', 'Marinero');
    await pick(gm, 'Cliché (rival)', 'Vientos huracanados');
    await roll(gm, '7 2');
    await sees(gm, 'Agotado');
    await inBothThemes(gm, 'cliche-board');
    await tap(gm, 'Cambiar a Rayos');
    await tap(gm, 'Resolver ahora');
    await roll(gm, '5 3');
    await sees(marta, 'Próximo asalto');
    await sees(marta, 'a favor');
    await unfold(marta, 'Gastar experiencia');
    expect(await button(marta, /^9 PX\s?: Marinero/).isDisabled()).toBe(true);
    await inBothThemes(marta, 'cliche-sheet');

    await tap(marta, 'Otro asalto');
    await confirm(marta, 'Desafiar');
    await tap(gm, 'Pujar');
    await roll(gm, undefined, 'Sellar la puja');
    const { winner, vigourLost } = (await lastRoll(table)).outcome;
    const left = (before: number, beatenBy: string) =>
      Math.max(0, before - (winner === beatenBy ? Number(vigourLost) : 0));
    await books(table, 'Tormenta', 'cliche').toMatchObject({
      cliches: { 'Vientos huracanados': { vigour: 0 }, Rayos: { vigour: left(4, 'first') } },
    });
    await books(table, captain, 'cliche').toMatchObject({ cliches: { Marinero: { vigour: left(2, 'second') } } });
    await confirm(marta, 'Hecho');
    await tap(marta, /^Rendirse/);
    await confirm(marta);
    await sees(gm, 'Tormenta gana el duelo');

    await tap(marta, /^5 PX\s?: Líder: nivel/);
    await confirm(marta);
    await tap(marta, /^100\s?: Bergantín/);
    await confirm(marta);
    await tap(gm, 'Grupo');
    await sees(gm, 'Bergantín');
    await inBothThemes(gm, 'cliche-party');
    await tap(gm, /^Recuperar vigor\s?: Capitán/);
    await confirm(gm);

    await books(table, captain, 'cliche').toMatchObject({
      px: 3,
      money: 400,
      cliches: { Marinero: { vigour: 4 }, Líder: { level: 5 }, Bergantín: { level: 1, isGear: true } },
    });
    await books(table, 'Sole', 'cliche').toMatchObject({
      cliches: { Espadachina: { level: 8 }, Cocinera: { level: 5, vigour: 2 } },
    });
  });

  it('of the Tabla Universal', async () => {
    const { table, gm, marta, luis } = await evening('universal', ['Lía'], []);

    await tap(luis, 'Crear un personaje');
    await fill(luis, 'Nombre', 'Teo');
    await tap(luis, 'Atletismo');
    await pick(luis, 'Atletismo', 'Avanzado');
    await inBothThemes(luis, 'universal-creator');
    await tap(luis, 'Crear la ficha');

    await tap(marta, /^Estudiar/);
    await fill(marta, 'Ventajas', 1);
    await fill(marta, 'Tarea', 'Exámenes');
    await sees(marta, /70\s%\sa favor/);
    await roll(marta, '10');
    for (const page of [marta, luis]) {
      await tap(page, 'Tirar iniciativa');
      await roll(page, '6');
    }
    await tap(gm, 'Mesa');
    await tap(gm, 'Tirar por Gárgola');
    await roll(gm, '9');
    expect(await gm.locator('.order > li').allInnerTexts()).toEqual([
      expect.stringMatching(/^1\s+Gárgola/),
      expect.stringMatching(/^2\s+Lía\s+Empate.*Teo\s+Empate/s),
    ]);

    await tap(luis, 'Ataque');
    await tap(luis, /^Atletismo/);
    await pick(luis, 'Contra', 'Gárgola');
    await roll(luis, '5');
    await sees(gm, 'Ataque de Teo contra Gárgola');
    await tap(gm, /^\+1 estrés\s?: Gárgola/);
    await tap(gm, /^\+1 estrés\s?: Lía/);
    await sees(gm, 'Lía: estrés 1');
    await inBothThemes(gm, 'universal-board');
    await inBothThemes(marta, 'universal-sheet');
    await tap(gm, 'Terminar el combate');
    await sees(marta, 'Tirar iniciativa');

    await books(table, 'Lía', 'universal').toMatchObject({ stress: 1, victoryPoints: 0, tasks: { Exámenes: 3 } });
    await books(table, 'Teo', 'universal').toMatchObject({ skills: { Atletismo: 'avanzado' }, victoryPoints: 1 });
    await books(table, 'Gárgola', 'universal').toMatchObject({ stress: 1 });
  });

  it('of Gominolas, whose difficulties and bids stay secret', async () => {
    const { table, gm, marta, luis } = await evening('gominolas', ['Riocavi'], []);
    const [heardByMarta, heardByGm] = await Promise.all([overhear(marta), overhear(gm)]);

    await tap(luis, 'Crear un personaje');
    await fill(luis, 'Nombre', 'Pipo');
    await fill(luis, 'Constitución', 2);
    await addName(luis, 'Armas', 'Sartén', 2);
    await sees(luis, 'Vida: 22');
    await inBothThemes(luis, 'gominolas-creator');
    await tap(luis, 'Crear la ficha');
    await tap(gm, /^Gominolas\s?: Pipo/);
    await fill(gm, 'Gominolas', 15);
    await confirm(gm);

    await tap(gm, 'Mesa');
    await tap(gm, 'Poner un obstáculo');
    await fill(gm, 'Nombre', 'Caja fuerte');
    await fill(gm, 'Dificultad', 7919);
    await confirm(gm);
    await sees(gm, 'Dificultad 7919');
    await tap(marta, /^Intentar\s?: Caja fuerte/);
    await pick(marta, 'Característica', 'Destreza');
    await fill(marta, 'Gominolas', 3);
    await sees(marta, 'gominolas 3 = 5');
    await inBothThemes(marta, 'gominolas-attempt');
    await roll(marta, undefined, 'Intentarlo');
    await sees(marta, 'fallado; no llegó con 5');
    await tap(marta, 'Gominola de suerte');
    await pick(marta, 'Obstáculo', 'Balcón');
    await confirm(marta);
    await marks(marta, 'Gominolas de suerte: 1 de 2');

    await tap(luis, /^Sartén/);
    await pick(luis, 'Rival', 'Riocavi');
    await fill(luis, 'Gominolas', 9);
    await confirm(luis, 'Desafiar');
    await tap(marta, 'Pujar');
    expect(await heardByMarta()).toContain('Pipo ha sellado su puja');
    for (const heard of [heardByMarta, heardByGm]) expect(await heard()).not.toMatch(/"sweets":9\b/);
    await books(table, 'Pipo', 'gominolas').toMatchObject({ sweets: 15 });
    await pick(marta, 'Característica', 'Destreza');
    await fill(marta, 'Gominolas', 4);
    await roll(marta, undefined, 'Sellar la puja');
    await sees(marta, '−1 a sus acciones');
    await inBothThemes(marta, 'gominolas-sheet');
    await sees(gm, 'Va a por Riocavi');
    await inBothThemes(gm, 'gominolas-board');
    await tap(gm, /^Curar\s?: Riocavi/);
    await fill(gm, 'Puntos de vida', 3);
    await confirm(gm);

    await books(table, 'Riocavi', 'gominolas').toMatchObject({
      sweets: 13,
      wounds: 5,
      luckEaten: 1,
      attempts: { 'Caja fuerte': { rise: 0, misses: [5], failed: true } },
    });
    await books(table, 'Pipo', 'gominolas').toMatchObject({ sweets: 6, wounds: 0 });
    expect(await heardByMarta()).toMatch(/"sweets":9\b/);
    expect(await heardByGm()).toMatch(figureOf(7919));
    // Nor the difficulty of her next attempt, nor the margin by which she missed.
    for (const secret of [7919, 7920, 7914]) expect(await heardByMarta()).not.toMatch(figureOf(secret));
  });

  it('of ammunition and wear, with a called shot at a hidden difficulty', async () => {
    const { table, gm, marta, luis } = await evening('gear', ['Ana'], ['Íñigo']);
    const heard = await overhear(marta);
    for (const page of [marta, luis]) await tap(page, /^Munición/);

    // A fumble spends a magazine and wears the rifle.
    await tap(marta, /^Rifle/);
    await sees(marta, 'a favor');
    await roll(marta, '1 1 2');
    await sees(marta, '3 cargadores');
    await sees(marta, 'Desgaste −1');
    await tap(marta, /^Pasar\s?: rifle/);
    await pick(marta, 'Para', 'Íñigo');
    await confirm(marta);
    await tap(luis, /^Reparar\s?: rifle/);
    await pick(luis, 'Herramienta', 'Herramientas');
    await fill(luis, 'Modificador', -5);
    await sees(luis, 'a favor');
    await roll(luis, '2 2 3');
    await sees(luis, 'nunca mejor de −1');
    expect(await button(luis, /^Reparar/).count()).toBe(0);
    await tap(luis, /^Pasar\s?: rifle/);
    await pick(luis, 'Para', 'Ana');
    await confirm(luis);

    await tap(marta, /^8 PR\s?: Pistola/);
    await confirm(marta);
    await sees(marta, 'Faltan 2');
    await sees(luis, 'Queda 1');
    await inBothThemes(marta, 'gear-sheet');
    await visit(gm, 'board/gear');
    await tap(gm, /^Cambiar\s?: Pistola/);
    await fill(gm, 'Existencias', 0);
    await confirm(gm);
    await sees(luis, 'Sin existencias');
    await inBothThemes(gm, 'gear-board');
    await books(table, 'Ana', 'gear').toMatchObject({
      points: 4,
      items: { rifle: { wear: -1, floor: -1 }, Pistola: { wear: 0 } },
      magazines: { rifle: 3, Pistola: 2 },
    });

    await tap(gm, 'Grupo');
    await sees(gm, 'Pistola');
    await inBothThemes(gm, 'gear-party');
    await tap(gm, 'Ana');
    await tap(gm, /^Munición/);
    await tap(gm, /^Pistola/);
    await tap(gm, 'Pedir al jugador');
    await fill(gm, 'Dificultad', 6007);
    await gm.getByRole('checkbox', { name: /^Ocultar a los jugadores/ }).check();
    await confirm(gm, 'Pedir la tirada');
    await tap(marta, 'Tirar');
    await sees(marta, 'en secreto');
    await roll(marta);

    const { terms, outcome } = await lastRoll(table);
    expect(terms).toMatchObject({ difficulty: 6007 });
    await books(table, 'Ana', 'gear').toMatchObject({ magazines: { Pistola: outcome.magazineSpent ? 1 : 2 } });
    expect(await heard()).toContain('"disclosure"');
    expect(await heard()).not.toMatch(figureOf(6007));
  });
});
