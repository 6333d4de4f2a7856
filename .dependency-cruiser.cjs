// A folder imports only from those before it.
const portable = [
  'words',
  'odds',
  'dice',
  'notation',
  'kit',
  'games',
  'proof',
  'campaign',
  'lab',
  'sheets',
  'render',
  'client',
];
const layers = [...portable, 'store', 'server', 'cli', 'web'];
const folders = (names) => `^src/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(`${layer}-layer`, { path: folders([layer]) }, { path: folders(layers.slice(index + 1)) }),
      ),
    forbid(
      'browser-safe',
      { path: [folders([...portable, 'web']), '^src/index'], pathNot: '-node\\.ts$' },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-server-code', { path: [folders(['web']), '^src/index'] }, { path: folders(['store', 'server', 'cli']) }),
    forbid('games-as-a-list', { path: folders(['campaign', 'proof']) }, { path: folders(['games']) }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    exclude: { path: '\\.test\\.ts$' },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
  },
};
