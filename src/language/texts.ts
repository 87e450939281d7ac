import { type I18n, type MessageDescriptor, type Messages, setupI18n } from '@lingui/core';
import { batch, signal } from '@preact/signals';
import { type Language, language } from './language.ts';

const current = signal(setupI18n({ locale: 'en', messages: { en: {} } }));
let wanted: Language | undefined;

/** Lingui reads `\u0041` as an escape even in a value. People's text must stay as they typed it. */
const asTyped = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value);

/** What Lingui's macros call. It reads a signal, so whatever shows a text is drawn again in a new language. */
export const i18n = {
  _({ values = {}, ...text }: MessageDescriptor): string {
    const entries = Object.entries(values).map(([name, value]) => [name, asTyped(value)] as const);
    return current.value._({ ...text, values: Object.fromEntries(entries) });
  },
};

/** Any language's texts, whichever is on screen. */
export async function loadTexts(code: Language): Promise<I18n> {
  const { messages } = (await import(`../../locales/${code}.po`)) as { messages: Messages };
  return setupI18n({ locale: code, messages: { [code]: messages } });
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
