import { type I18n, type MessageDescriptor, type Messages, setupI18n } from '@lingui/core';
import { batch, signal } from '@preact/signals';
import { directionOf, type Language, language, localeOf } from './language.ts';

const CATALOGS = import.meta.glob<{ messages: Messages }>('../../locales/*.po');

const current = signal(setupI18n({ locale: 'en', messages: { en: {} } }));
let wanted: Language | undefined;

/** So a name, a time or a word keeps its own direction inside a sentence that runs the other way. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

function asTyped(value: unknown): unknown {
  // A plain word needs no care, and may be the key of a `select`.
  if (typeof value !== 'string' || /^[a-z-]*$/.test(value)) return value;
  // Lingui reads `\u0041` as an escape even in a value.
  const text = value.replaceAll('\\', '\\x5c');
  return directionOf(language.peek()) === 'rtl' ? isolated(text) : text;
}

/** What Lingui's macros call. It reads a signal, so whatever shows a text is drawn again in a new language. */
export const i18n = {
  _({ values = {}, ...text }: MessageDescriptor): string {
    const entries = Object.entries(values).map(([name, value]) => [name, asTyped(value)] as const);
    return current.value._({ ...text, values: Object.fromEntries(entries) });
  },
};

/** Any language's texts, whichever is on screen. */
export async function loadTexts(code: Language): Promise<I18n> {
  const { messages } = await CATALOGS[`../../locales/${code}.po`]!();
  return setupI18n({ locale: code, locales: localeOf(code), messages: { [code]: messages } });
}

export async function switchLanguage(code: Language): Promise<void> {
  wanted = code;
  const texts = await loadTexts(code);
  if (wanted !== code) return;
  batch(() => {
    current.value = texts;
    language.value = code;
  });
}
