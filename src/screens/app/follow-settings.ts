import { computed, effect } from '@preact/signals';
import { directionOf, type Language, language, nearestLanguage } from '../../language/language.ts';
import { switchLanguage } from '../../language/texts.ts';
import { setting } from '../../storage/settings.ts';
import { mediaSignal } from '../../ui/media.ts';
import { needsLargeText } from '../people/large-text.ts';
import { prepareNextStart } from './next-start.ts';

function showLanguage(code: Language): void {
  document.documentElement.lang = code;
  document.documentElement.dir = directionOf(code);
}

/** Applies the settings now and whenever they change. Resolves once the language is there. */
export async function followSettings(): Promise<void> {
  prepareNextStart();
  const deviceIsDark = mediaSignal('(prefers-color-scheme: dark)');
  effect(() => {
    const theme = setting('theme');
    document.documentElement.dataset.theme = theme === 'auto' ? (deviceIsDark.value ? 'dark' : 'light') : theme;
  });
  effect(() => void document.documentElement.toggleAttribute('data-large-text', needsLargeText.value));
  const wanted = computed(() => nearestLanguage([setting('language'), ...navigator.languages]));
  // If another language cannot be fetched, the one on screen stays.
  await new Promise<void>((done, fail) =>
    wanted.subscribe(
      (code) =>
        void switchLanguage(code)
          .catch(() => switchLanguage(language.peek()))
          .then(done, fail),
    ),
  );
  language.subscribe(showLanguage);
}
