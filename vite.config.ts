import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import project from './package.json' with { type: 'json' };
import { chunks } from './tools/chunks.ts';
import { firstFrame } from './tools/first-frame.ts';
import { headStart } from './tools/head-start.ts';
import { licences } from './tools/licences.ts';
import { manifest } from './tools/manifest.ts';
import { pictures } from './tools/pictures.ts';
import { securityPolicy } from './tools/security-policy.ts';
import { sizeBudget } from './tools/size-budget.ts';
import { texts } from './tools/texts.ts';

export default defineConfig({
  base: './',
  define: { 'import.meta.env.VERSION': JSON.stringify(project.version) },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false, circularDependency: true },
      onLog(level, log, handle) {
        const isOurCircle = log.code === 'CIRCULAR_DEPENDENCY' && !log.message.includes('node_modules');
        if (isOurCircle || log.code !== 'CIRCULAR_DEPENDENCY') handle(isOurCircle ? 'error' : level, log);
      },
      output: chunks,
    },
  },
  plugins: [
    texts(),
    pictures(),
    licences(),
    headStart(),
    firstFrame(),
    securityPolicy(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      workbox: {
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ['**/*.{js,wasm,css,html,svg,png,woff2,txt}'],
        globIgnores: ['screenshots/*'],
        // Every screen is a hash of index.html, whose relative links would break under any other path.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
    sizeBudget(),
  ],
});
