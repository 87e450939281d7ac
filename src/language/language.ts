import { signal } from '@preact/signals';

export const LANGUAGES = ['en', 'de', 'es', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated = Exclude<Language, 'en'>;

/** The language on screen. Change it with `switchLanguage`, which loads its texts first. */
export const language = signal<Language>('en');

export function deviceLanguage(wanted: readonly string[] = navigator.languages): Language {
  const bases = wanted.map((tag) => tag.split('-')[0]!.toLowerCase());
  return bases.find((base): base is Language => LANGUAGES.includes(base as Language)) ?? 'en';
}

/**
 * Makes the function that writes "1 move" and "2 moves". In French, nought is singular too.
 * `Intl` loads its tables on first use, which takes longer than a frame, so what a game writes does without it.
 */
export function counter(code: Language): (count: number, one: string, many: string) => string {
  return (count, one, many) =>
    `${count < 1000 ? count : count.toLocaleString(code)} ${count === 1 || (code === 'fr' && !count) ? one : many}`;
}
