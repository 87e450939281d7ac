import { type Language, language, type Translated } from './language.ts';

const loaders: ((code: Translated) => Promise<void>)[] = [];
let wanted: Language = 'en';

/**
 * One part of the app's texts, which reads in the current language and redraws whatever shows it.
 * Each translation must export the whole part under the name `part`, or the type check fails.
 */
export function texts<Part extends string, Texts extends object>(
  part: Part,
  english: Texts,
  translations: Record<Translated, () => Promise<Record<NoInfer<Part>, NoInfer<Texts>>>>,
): Texts {
  const loaded: Partial<Record<Language, Texts>> = {};
  loaders.push(async (code) => {
    loaded[code] ??= (await translations[code]())[part];
  });
  return new Proxy(english, { get: (_, key) => (loaded[language.value] ?? english)[key as keyof Texts] });
}

/** Await this after importing code that brings texts of its own. */
export async function loadTexts(): Promise<void> {
  const code = wanted;
  if (code !== 'en') await Promise.all(loaders.map((load) => load(code)));
}

export async function switchLanguage(code: Language): Promise<void> {
  wanted = code;
  await loadTexts();
  if (wanted === code) document.documentElement.lang = language.value = code;
}
