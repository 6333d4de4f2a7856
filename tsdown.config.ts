import { resolve } from 'node:path';
import { defineConfig } from 'tsdown';

const bundled = ['@noble/hashes', 'commander', 'env-paths', 'fastest-levenshtein', 'kysely', 'safe-stable-stringify'];

export default defineConfig([
  {
    entry: {
      index: 'src/index.ts',
      kit: 'src/kit/index.ts',
      games: 'src/games/index.ts',
      store: 'src/store/index.ts',
      campaign: 'src/campaign/index.ts',
      client: 'src/client/index.ts',
      lab: 'src/lab/index.ts',
      server: 'src/server/index.ts',
      sha256: 'src/proof/sha256.ts',
      'sha256-node': 'src/proof/sha256-node.ts',
    },
    // For Node, the bundler would import node:module from a chunk that browsers load too.
    platform: 'neutral',
    deps: { neverBundle: [/^node:/, '#sha256'] },
    fixedExtension: false,
    checks: { pluginTimings: false },
    dts: true,
  },
  // Built apart, so that the library's entries do not split the command's start-up into many small files.
  {
    entry: { cli: 'src/cli/main.ts' },
    fixedExtension: false,
    checks: { pluginTimings: false },
    dts: false,
    alias: { '#sha256': resolve('src/proof/sha256-node.ts') },
    outputOptions: {
      chunkFileNames: 'cli-[name]-[hash].js',
      codeSplitting: { groups: [{ name: 'core', test: /^(?!.*cli.main\.ts)/, tags: ['$initial'] }] },
    },
    minify: { compress: true, mangle: false },
    deps: { alwaysBundle: bundled.map((name) => new RegExp(`^${name}(/|$)`)), onlyBundle: false },
    copy: bundled.map((name) => ({
      from: `node_modules/${name}/{LICENSE*,license}`,
      rename: `${name.replace('/', '-')}.LICENSE`,
    })),
  },
]);
