import { language, LANGUAGES } from '../language/language.ts';

/** What a side can be in, beyond the app's own languages. The browser knows their names. */
const OTHERS =
  'af ar bg bn ca cs cy da el eo et eu fa fi ga gl he hi hr hu id is it ja ko ku la lt lv ms nb nl pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh';

/** Without regions and scripts. */
export function sideLanguages(): string[] {
  return [...new Set([...Object.keys(LANGUAGES).map((tag) => tag.split('-')[0]!), ...OTHERS.split(' ')])];
}

/** Languages whose regions sound different enough for a learner to want the right one. */
export const REGIONAL =
  'de-AT de-CH en-AU en-GB en-IN en-US es-AR es-ES es-MX fr-CA fr-FR nl-BE pt-BR pt-PT zh-CN zh-HK zh-TW'.split(' ');

const namesIn = (reader: string): Intl.DisplayNames => new Intl.DisplayNames(reader, { type: 'language' });

export function languageName(tag: string): string {
  return namesIn(language.value).of(tag)!;
}

let byName: Map<string, string> | undefined;

function listNames(): Map<string, string> {
  const readers = Object.keys(LANGUAGES).map(namesIn);
  return new Map(
    sideLanguages().flatMap((tag) =>
      [...readers, namesIn(tag)].map((names): [string, string] => [names.of(tag)!.toLowerCase(), tag]),
    ),
  );
}

/** The language that a heading names, in itself or in one of the app's languages, or as a code in capitals. */
export function languageNamed(name: string): string | undefined {
  const lower = name.toLowerCase();
  if (/^[A-Z]{2}$/.test(name)) return sideLanguages().find((tag) => tag === lower);
  return (byName ??= listNames()).get(lower);
}
