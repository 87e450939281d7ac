import { defineConfig } from 'vitest/config';
import { pictures } from './tools/pictures.ts';
import { texts } from './tools/texts.ts';

export default defineConfig({
  plugins: [texts({ mayBeMissing: true }), pictures()],
  test: {
    include: ['{src,tools,server}/**/*.test.ts'],
    setupFiles: ['src/testing.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
