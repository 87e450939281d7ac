import fc from 'fast-check';
import { switchLanguage } from './language/texts.ts';

// Property tests are seeded, so that a run never depends on luck.
fc.configureGlobal({ seed: 20261225 });

await switchLanguage('en');
