import { afterEach, expect, test, vi } from 'vitest';

const voice = (name, lang, rest = {}) => ({ name, lang, localService: true, default: false, ...rest });

/** The module on a device with these voices. `said` has each utterance as `voice/lang: words`. */
async function onDevice(voices) {
  const said = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: vi.fn(() => voices),
    speak: ({ text, voice, lang }) => said.push(`${voice?.name ?? ''}/${lang ?? ''}: ${text}`),
    cancel() {},
  });
  vi.stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal('navigator', { languages: ['en-GB'] });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  vi.resetModules();
  const fill = (...more) => voices.push(...more) && synthesis.dispatchEvent(new Event('voiceschanged'));
  return { ...(await import('./speech.ts')), said, fill, synthesis };
}

afterEach(() => vi.unstubAllGlobals());

test('with no voice listed yet, it asks for the list, wakes all the same, and speaks once the list fills', async () => {
  const { wakeSpeech, speak, said, fill, synthesis } = await onDevice([]);
  expect(synthesis.getVoices).toHaveBeenCalled();
  wakeSpeech();
  speak('red up');
  expect(said).toEqual(['/: ']);
  fill(voice('Kate', 'en-GB'));
  fill(voice('Anna', 'de-DE'));
  expect(said).toEqual(['/: ', 'Kate/en-GB: red up']);
});

test('words that were hushed are not said late', async () => {
  const { speak, hush, said, fill } = await onDevice([]);
  speak('red up');
  hush();
  fill(voice('Kate', 'en-GB'));
  expect(said).toEqual([]);
});

test('where every voice is the default, as in Safari, the device chooses', async () => {
  const { speak, said } = await onDevice(['Albert', 'Samantha'].map((name) => voice(name, 'en-US', { default: true })));
  speak('red up');
  expect(said).toEqual(['/en-US: red up']);
});

test('each language gets a voice of its own on the device, or silence', async () => {
  const { speak, hasVoice, said } = await onDevice([
    voice('Sam', 'en-US', { default: true }),
    voice('Kate', 'en-GB'),
    voice('Anna', 'de_DE'),
    voice('Maya', 'fil-PH'),
    voice('Server', 'fr-FR', { localService: false }),
  ]);
  for (const lang of [undefined, 'en-US', 'de', 'fi', 'fr']) speak('x', lang);
  expect(said).toEqual(['Kate/en-GB: x', 'Sam/en-US: x', 'Anna/de_DE: x']);
  expect(['de', 'fi', 'fr'].map((lang) => hasVoice(lang))).toEqual([true, false, false]);
});

test('notes in brackets are not read aloud', async () => {
  const { speak, said } = await onDevice([voice('Kate', 'en-GB')]);
  for (const words of ['bank (of a river) [n.]', '(to) go', '(sigh)', '2 × (3 + 4)']) speak(words);
  expect(said.map((line) => line.split(': ')[1])).toEqual(['bank', 'go', '(sigh)', '2 × (3 + 4)']);
});
