import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { fileOf, preloadsOf, readyOutlines, sharedWorkers } from './scripts/web-files.ts';

export default defineConfig({
  root: 'src/web',
  // Relative, so that one build serves from any path of any host.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    modulePreload: { polyfill: false, resolveDependencies: preloadsOf },
    rolldownOptions: {
      output: {
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: fileOf, debugName: 'stages' }] },
      },
    },
  },
  plugins: [
    sharedWorkers,
    readyOutlines,
    {
      // The list of licences covers only scripts.
      name: 'font-license',
      generateBundle() {
        const source = readFileSync(createRequire(import.meta.url).resolve('@fontsource-variable/literata/LICENSE'));
        this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
      },
    },
    VitePWA({
      registerType: 'autoUpdate',
      injectRegister: 'script-defer',
      manifest: {
        name: 'Tirada',
        short_name: 'Tirada',
        description: 'Tu mesa de rol en el bolsillo',
        lang: 'es',
        background_color: '#164434',
        theme_color: '#164434',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
      // Routes are fragments, so the app has one page; every other address is the server's.
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg}'],
        navigateFallback: null,
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});
