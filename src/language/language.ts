import { signal } from '@preact/signals';

/** One for each file in `locales/`, named in its own words so that anybody can find theirs. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  id: 'Bahasa Indonesia',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  'pt-BR': 'Português',
  tr: 'Türkçe',
  uk: 'Українська',
  ar: 'العربية',
  hi: 'हिन्दी',
  ja: '日本語',
  ko: '한국어',
  'zh-CN': '简体中文',
};

export type Language = keyof typeof LANGUAGES;

/** The language on screen. Change it with `switchLanguage`, which loads its texts first. */
export const language = signal<Language>('en');

export const directionOf = (code: Language): 'ltr' | 'rtl' => (/^(ar|fa|he|ur)\b/.test(code) ? 'rtl' : 'ltr');

/** For `Intl`. The cards' numbers and the clock have Western digits in every language, so all other numbers do too. */
export const localeOf = (code: Language = language.value): string => `${code}-u-nu-latn`;

export const baseOf = (tag: string): string => tag.split('-')[0]!.toLowerCase();

/** The first of these that the app has, whatever its country or script. */
export function nearestLanguage(wanted: readonly string[]): Language {
  const codes = Object.keys(LANGUAGES) as Language[];
  return wanted.flatMap((tag) => codes.find((code) => baseOf(code) === baseOf(tag)) ?? [])[0] ?? 'en';
}
