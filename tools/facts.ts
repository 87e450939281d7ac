import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { pictures } from './pictures.ts';
import { texts } from './texts.ts';

// Through Vite, because the app's code holds texts and pictures. The build proper reports a missing text.
const { module } = await runnerImport<typeof import('./facts-in-app.ts')>(
  fileURLToPath(new URL('facts-in-app.ts', import.meta.url)),
  { plugins: [texts({ mayBeMissing: true }), pictures()] },
);

export const { gameFacts, tooOldSentences } = module;
