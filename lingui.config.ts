import { readdirSync } from 'node:fs';
import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';

export default defineConfig({
  sourceLocale: 'en',
  locales: readdirSync('locales').map((file) => file.replace('.po', '')),
  catalogs: [{ path: 'locales/{locale}', include: ['src'], exclude: ['**/*.test.ts', '**/*.d.ts', '**/testing/**'] }],
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  runtimeConfigModule: ['/src/language/texts.ts', 'i18n'],
});
