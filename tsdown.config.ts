import { defineConfig } from 'tsdown';

export default defineConfig([
  {
    entry: {
      index: 'src/index.ts',
      kit: 'src/kit/index.ts',
      store: 'src/store/index.ts',
      campaign: 'src/campaign/index.ts',
    },
    fixedExtension: false,
    dts: true,
  },
  // Built apart, so that the library's entries do not split the command's start-up into many small files.
  {
    entry: { cli: 'src/cli/main.ts' },
    fixedExtension: false,
    dts: false,
    outputOptions: { chunkFileNames: 'cli-[name]-[hash].js' },
    deps: { alwaysBundle: ['commander', 'fastest-levenshtein', 'kysely'], onlyBundle: false },
  },
]);
