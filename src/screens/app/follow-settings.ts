import { computed, effect } from '@preact/signals';
import { language, nearestLanguage } from '../../language/language.ts';
import { switchLanguage } from '../../language/texts.ts';
import { setting } from '../../storage/settings.ts';
import { mediaSignal } from '../../ui/media.ts';

/** Applies the settings now and whenever they change. Resolves once the language is there. */
export async function followSettings(): Promise<void> {
  const deviceIsDark = mediaSignal('(prefers-color-scheme: dark)');
  effect(() => {
    const theme = setting('theme');
    document.documentElement.dataset.theme = theme === 'auto' ? (deviceIsDark.value ? 'dark' : 'light') : theme;
  });
  effect(() => void (document.documentElement.lang = language.value));
  const wanted = computed(() => nearestLanguage([setting('language'), ...navigator.languages]));
  // If another language cannot be fetched, the one on screen stays.
  await new Promise<void>((done, fail) => wanted.subscribe((code) => void switchLanguage(code).then(done, fail)));
}
