import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import { directionOf, language, localeOf } from './language.ts';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** `m:ss`, or `h:mm:ss`. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${front}:${twoDigits(seconds % 60)}`;
}

export function decimalText(value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
  return value.toLocaleString(localeOf(), options);
}

export function secondsText(milliseconds: number, digits = milliseconds < 95 ? 2 : 1): string {
  const seconds = (milliseconds / 1000).toLocaleString(localeOf(), {
    maximumFractionDigits: digits,
  });
  return t({ message: `${seconds} s`, comment: 'Seconds' });
}

export function percentText(part: number, whole: number): string {
  return whole ? (part / whole).toLocaleString(localeOf(), { style: 'percent' }) : '–';
}

export function listText(items: readonly string[]): string {
  return new Intl.ListFormat(language.value === 'en' ? 'en-GB' : language.value).format(items);
}

/** In the app's language, and as the device's country writes it where the device speaks that language too. */
function dateLocale(): string {
  // Not `navigator.language`, which WebKit can give as "C".
  const device = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  const isSame = device.language === language.value.split('-')[0];
  // Nor `baseName`, which for "C" is `en-US-u-va-posix` there, and takes no second `-u-`.
  const name = [device.language, device.script, device.region].filter(Boolean).join('-');
  return `${isSame ? name : language.value}-u-ca-gregory-nu-latn`;
}

const mediumDate = computed(() => new Intl.DateTimeFormat(dateLocale(), { dateStyle: 'medium' }));

export function dateText(time: number | Date, parts?: Intl.DateTimeFormatOptions): string {
  return (parts ? new Intl.DateTimeFormat(dateLocale(), parts) : mediumDate.value).format(time);
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(language.value) + text.slice(1);
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** Facts in a row, as in "Pairs · 4×3". Where the row runs to the left, a size or a name keeps its own direction. */
export function dotted(...facts: (string | false | undefined)[]): string {
  const isMirrored = directionOf(language.value) === 'rtl';
  const isolated = (fact: string): string => (isMirrored && !RIGHT_TO_LEFT.test(fact) ? `\u2068${fact}\u2069` : fact);
  return facts.flatMap((fact) => (fact ? isolated(fact) : [])).join(' · ');
}

/** As people sort: Unit 2 comes before Unit 10. */
export const compareNames = (one: string, other: string): number =>
  one.localeCompare(other, language.value, { numeric: true });
