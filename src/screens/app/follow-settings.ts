import { computed, effect } from '@preact/signals';
import { deviceLanguage, LANGUAGES } from '../../language/language.ts';
import { switchLanguage } from '../../language/texts.ts';
import { setting } from '../../storage/settings.ts';
import { mediaSignal } from '../../ui/media.ts';

/** On a slow network, Home starts in English and does not wait for its language. */
const LONGEST_WAIT = 400;

/** Applies the settings now and whenever they change. Resolves once the language is there. */
export async function followSettings(): Promise<void> {
  const deviceIsDark = mediaSignal('(prefers-color-scheme: dark)');
  effect(() => {
    const theme = setting('theme');
    document.documentElement.dataset.theme = theme === 'auto' ? (deviceIsDark.value ? 'dark' : 'light') : theme;
  });
  const wanted = computed(() => LANGUAGES.find((code) => code === setting('language')) ?? deviceLanguage());
  await new Promise<void>((done) => {
    const patience = setTimeout(done, LONGEST_WAIT);
    const goOn = (): void => done(clearTimeout(patience));
    // If a language cannot be fetched, the one on screen stays.
    wanted.subscribe((code) => void switchLanguage(code).then(goOn, goOn));
  });
}
