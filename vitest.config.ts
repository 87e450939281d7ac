import { defineConfig } from 'vitest/config';
import { pictures } from './tools/pictures.ts';

export default defineConfig({
  plugins: [pictures()],
  test: { include: ['{src,tools,server}/**/*.test.ts'], setupFiles: ['src/testing.ts'], testTimeout: 120_000 },
});
