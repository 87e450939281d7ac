type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'default'>;

/** Android writes `in_ID` and `zh_CN_#Hans`, Firefox there `eng-USA-f000`, and Mandarin may be `cmn-CN`. */
function localeOf(tag: string): Intl.Locale | undefined {
  const [language, ...rest] = tag.split(/[_#-]+/);
  const script = rest.find((part) => /^[a-z]{4}$/i.test(part));
  const region = rest.find((part) => /^([a-z]{2}|\d{3})$/i.test(part));
  try {
    return new Intl.Locale(Intl.getCanonicalLocales([language, script, region].filter(Boolean).join('-'))[0]!);
  } catch {
    return undefined;
  }
}

/** The Chinese of Hong Kong and Macau is Cantonese, and `no` is what most voices call Bokmål. */
function spokenIn({ language, region }: Intl.Locale): string {
  if (language === 'zh' && (region === 'HK' || region === 'MO')) return 'yue';
  return language === 'no' ? 'nb' : language;
}

/** Of the region asked for, else of one that the device is set to, else of the language's usual one, else of any. */
export function bestVoice<One extends Voice>(
  voices: readonly One[],
  lang: string,
  deviceLanguages: readonly string[],
): One | undefined {
  const wanted = localeOf(lang);
  if (!wanted) return undefined;
  const isAlike = (locale?: Intl.Locale): boolean => !!locale && spokenIn(locale) === spokenIn(wanted);
  const speaking = voices.filter((voice) => isAlike(localeOf(voice.lang)));
  const regions = [wanted, ...deviceLanguages.map(localeOf).filter(isAlike), wanted.maximize()];
  const fitting =
    regions
      .flatMap((locale) => locale?.region ?? [])
      .map((region) => speaking.filter((voice) => localeOf(voice.lang)!.region === region))
      .find((ofRegion) => ofRegion.length) ?? speaking;
  return fitting.find((voice) => voice.default) ?? fitting[0];
}
