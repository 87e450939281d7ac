import { computed, effect } from '@preact/signals';
import { deviceLanguage, LANGUAGES } from '../../language/language.ts';
import { switchLanguage } from '../../language/texts.ts';
import { setting } from '../../storage/settings.ts';
import { letterKeys } from '../../ui/keys.ts';
import { mediaSignal } from '../../ui/media.ts';

/** Applies the settings now and whenever they change. Resolves once the language is there. */
export async function followSettings(): Promise<void> {
  const deviceIsDark = mediaSignal('(prefers-color-scheme: dark)');
  effect(() => {
    const theme = setting('theme');
    document.documentElement.dataset.theme = theme === 'auto' ? (deviceIsDark.value ? 'dark' : 'light') : theme;
    letterKeys.value = setting('letterKeys');
  });
  const wanted = computed(() => LANGUAGES.find((code) => code === setting('language')) ?? deviceLanguage());
  // If a language cannot be fetched, the one on screen stays.
  await new Promise((done) => wanted.subscribe((code) => void switchLanguage(code).then(done, done)));
}
