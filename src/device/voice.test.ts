import { expect, test } from 'vitest';
import { bestVoice } from './voice.ts';

test.each([
  ['id', 'en_US in_ID', 'en-GB', 'in_ID'],
  ['he', 'en_US iw_IL', 'en-GB', 'iw_IL'],
  ['en', 'deu-DE-f000 eng-US-f000', 'de', 'eng-US-f000'],
  ['zh', 'zh-HK yue-HK zh_TW_#Hant zh_CN_#Hans', 'en-GB', 'zh_CN_#Hans'],
  ['zh-CN', 'zh-HK cmn-CN', 'zh-HK', 'cmn-CN'],
  ['zh', 'zh-HK', 'en-GB', undefined],
  ['zh-Hant', 'zh-CN zh-HK zh-TW', 'en-GB', 'zh-TW'],
  ['zh-HK', 'zh-CN yue-HK', 'en-GB', 'yue-HK'],
  ['fr', 'fr-CA fr-FR', 'en-CA', 'fr-FR'],
  ['fr', 'fr-FR fr-CA', 'fr-CA', 'fr-CA'],
  ['pt-PT', 'pt-BR pt-PT', 'pt-BR', 'pt-PT'],
  ['es-MX', 'es-US', 'en-GB', 'es-US'],
  ['nb', 'no-NO', 'en-GB', 'no-NO'],
  ['fi', 'fil-PH ? x', 'C', undefined],
])('%s among %s, on a device set to %s, is spoken by %s', (lang, tags, device, expected) => {
  const voices = tags.split(' ').map((lang) => ({ lang, default: false }));
  expect(bestVoice(voices, lang, [device])?.lang).toBe(expected);
});
