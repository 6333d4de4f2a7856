// How the web app is cut into files.
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type ResolveModulePreloadDependenciesFn } from 'vite';
import * as outlines from '../src/web/games/outlines.ts';

/**
 * `import url from './worker.ts?entry'` makes a worker one more entry of the page's own build, so that the two share
 * their files. Vite's own way bundles a second copy of everything.
 */
export const sharedWorkers: Plugin = {
  name: 'shared-workers',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('?entry')) return undefined;
    const entry = this.emitFile({ type: 'chunk', id: id.slice(0, -'?entry'.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${entry};`;
  },
};

/**
 * Each stage takes these modules and all that they import, less what an earlier stage took. Left to itself the bundler
 * cuts the same code into dozens of files, which compress worse.
 */
const stages: Record<string, string[]> = {
  app: ['web/app.tsx', 'games/load.ts', 'campaign/state.ts', 'campaign/store.ts'],
  table: [
    'web/table/screen.tsx',
    'web/games/actions.tsx',
    'web/games/gauges.tsx',
    'web/games/odds.tsx',
    'web/games/pairing.ts',
    'games/others.ts',
    'games/pair.ts',
    'games/winner.ts',
    'kit/columns.ts',
    'kit/measures.ts',
    'kit/reword.ts',
  ],
  campaign: ['campaign/actions/core.ts'],
  ...Object.fromEntries(outlines.outlines.map(({ name }) => [`${name}-sheet`, [`web/games/${name}/glance.tsx`]])),
  csystem: ['games/csystem/seated.ts', 'web/games/csystem/views.ts'],
  gear: ['games/gear/seated.ts'],
  diceless: ['games/diceless/game.ts'],
  cliche: ['games/cliche/game.ts'],
  universal: ['games/universal/game.ts'],
  gominolas: ['games/gominolas/game.ts'],
};

const source = (path: string) => normalizePath(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));

/** Works the games' outlines out now, so that a page has them without the games. */
export const readyOutlines: Plugin = {
  name: 'ready-outlines',
  enforce: 'pre',
  load: (id) =>
    id === source('web/games/outlines.ts')
      ? Object.entries(outlines)
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join('\n')
      : undefined,
};

interface Graph {
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

function stagesIn(graph: Graph) {
  const taken = new Map<string, string>();
  function take(id: string, stage: string) {
    if (taken.has(id)) return;
    taken.set(id, stage);
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) take(imported, stage);
  }
  for (const [stage, roots] of Object.entries(stages)) for (const root of roots) take(source(root), stage);
  return taken;
}

let staged: Map<string, string> | undefined;

/** A stage is two files at most: what needs a page, and the logic, which a worker can load too. */
export function fileOf(id: string, graph: Graph) {
  staged ??= stagesIn(graph);
  const stage = id.includes('preload-helper') ? 'app' : staged.get(id);
  if (!stage) return null;
  return id.startsWith(source('web/')) || /node_modules[\\/]@?preact/.test(id) ? stage : `${stage}-logic`;
}

/** Preloading needs a document, which a worker lacks. */
export const preloadsOf: ResolveModulePreloadDependenciesFn = (_, needed, { hostId }) =>
  /\/(app-logic|worker)-/.test(hostId) ? [] : needed;
