import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import { pictures } from './pictures.ts';
import { texts } from './texts.ts';

/** Components import their style sheets, of which Node has no use. */
const noStyles: Plugin = {
  name: 'no-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : null),
  load: (id) => (id === '\0no-styles' ? '' : null),
};

// Through Vite, because the app's code holds texts and pictures. The build proper reports a missing text.
const { module } = await runnerImport<typeof import('./facts-in-app.ts')>(
  fileURLToPath(new URL('facts-in-app.ts', import.meta.url)),
  { plugins: [texts({ mayBeMissing: true }), pictures(), noStyles] },
);

export const { gameFacts, homeMarkups, tooOldSentences } = module;
