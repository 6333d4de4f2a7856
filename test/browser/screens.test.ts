import { it } from 'vitest';
import { describeInBrowser, desktop, fill, inspect, phone, sees, tap, unfold, visit } from './harness.ts';

const looks = [
  ['phone', { ...phone, colorScheme: 'light' }],
  ['desktop-dark', { ...desktop, colorScheme: 'dark' }],
] as const;

describeInBrowser('every screen passes axe and fits its window', (stage) => {
  it.for(looks)('with no campaign, on a %s', async ([look, options]) => {
    const page = await stage.open(`${stage.url}/`, options);
    const check = (name: string) => inspect(page, `${look}-${name}`);
    await unfold(page, 'Traer una campaña');
    await check('start');
    await tap(page, /^Tirar dados/);
    await tap(page, '4d6kh3');
    await sees(page, 'de media');
    await check('quick-dice');
    await tap(page, 'Tirar');
    await check('dice-result');
    await tap(page, 'Hecho');
    await tap(page, 'Volver');
    await tap(page, /^Reglas de los juegos/);
    await sees(page, 'Gominolas');
    await check('rules');
    await tap(page, 'Tirada de dificultad');
    await page.getByRole('textbox').first().fill('8');
    await tap(page, 'Difícil');
    await sees(page, 'a favor');
    await unfold(page, 'Probabilidades al detalle');
    await check('rule');
    for (const [screen, text] of [
      ['new', '¿A qué jugáis?'],
      ['verify', 'Elegir el registro'],
    ] as const) {
      await page.goto(`${stage.url}/#/${screen}`);
      await sees(page, text);
      await check(screen);
    }
  });

  it.for(looks)('at a table, on a %s', async ([look, options]) => {
    const { table, master, player } = await stage.campaign();
    const [page, marta] = [await master(options), await player('Marta', ['Ana'], options)];
    const check = (name: string, whose = page) => inspect(whose, `${look}-${name}`);
    await table.submit({ action: 'roll', input: { expression: '40d6+3d20' }, visibility: 'blind' });
    await table.submit({ action: 'gear.shot', as: 'Ana', input: { item: 'rifle', difficulty: 15 }, note: 'Al vigía' });
    await tap(page, 'Pedir una tirada');
    await check('call-picker');
    await tap(page, /^Tirada de dificultad/);
    for (const name of ['Ana', 'Destreza', 'Difícil']) await tap(page, name);
    await sees(page, 'a favor');
    await check('call');
    await tap(page, 'Pedir la tirada');
    await sees(marta, 'te toca tirar');
    await check('called', marta);
    await tap(marta, 'Tirar');
    await sees(marta, 'a favor');
    await check('answer', marta);
    await tap(marta, 'Tirar');
    await sees(marta, 'comprobada por ti');
    await check('result', marta);
    await tap(page, 'Deshacer');
    await check('undo');
    await tap(page, 'Cerrar');
    for (const screen of [
      'party',
      'board',
      'dice',
      'log',
      'more',
      'create',
      'actions',
      'export',
      'fairness',
      'settings',
      'ruleset',
      'correct',
      'import',
      'seats',
    ]) {
      await visit(page, screen);
      await page.locator('main h1').waitFor();
      await check(screen);
    }
    await visit(page, 'ruleset/universal');
    await page.locator('summary:visible', { hasText: 'Ver y cambiar' }).first().click();
    await unfold(page, 'Básico');
    await page.locator('details details details summary').first().click();
    await page.getByRole('textbox', { name: 'Filas' }).fill('40');
    await tap(page, 'Guardar los cambios');
    await page.locator('details .fault').waitFor();
    await check('ruleset-table');
    await visit(page, 'import');
    await page.locator('input[type=file]').setInputFiles('samples/gear.csv');
    await sees(page, 'Cómo se ha leído');
    await check('import-preview');
    await visit(page, 'export');
    await tap(page, 'Comprobar ahora');
    await sees(page, 'Todo cuadra');
    await check('verified');
    await visit(page, 'seats');
    await tap(page, 'Invitar a alguien');
    await fill(page, 'Nombre', 'Pablo');
    await check('invite');
    await tap(page, 'Crear el enlace');
    await sees(page, 'Invitación para Pablo');
    await check('invitation');
  });
});
