import { language } from '../language/language.ts';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;

/** Safari drops an utterance that nothing refers to. */
let speaking: SpeechSynthesisUtterance | undefined;
/** Words that came before the list of voices did. */
let waiting: [words: string, lang: string] | undefined;

// The list fills only after it has been asked for.
speech?.getVoices();
speech?.addEventListener?.('voiceschanged', () => waiting && speak(...waiting));

/** Android writes `de_DE`. */
const tagOf = (lang: string): string => lang.toLowerCase().replace('_', '-');
const baseOf = (lang: string): string => tagOf(lang).split('-')[0]!;

/** Only a voice on the device: any other would send the words to a server. The region asked for or lived in comes first. */
function offlineVoice(lang: string): SpeechSynthesisVoice | undefined {
  const voices = speech?.getVoices().filter((voice) => voice.localService && baseOf(voice.lang) === baseOf(lang)) ?? [];
  const ofRegion = [lang, ...navigator.languages].flatMap((tag) =>
    voices.filter((voice) => tagOf(voice.lang) === tagOf(tag)),
  );
  const fitting = ofRegion.length ? ofRegion.filter((voice) => voice.lang === ofRegion[0]!.lang) : voices;
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

/** WebKit calls every voice the default, and lists a robotic one first. Given the language alone, it picks a good one. */
function picksBetterItself(): boolean {
  const voices = speech!.getVoices();
  return voices.length > 1 && voices.every((voice) => voice.default && voice.localService);
}

/** Whether words in this language, by default the app's, can be said. */
export function hasVoice(lang: string = language.peek()): boolean {
  return !!offlineVoice(lang);
}

export function hush(): void {
  if (speaking) speech?.cancel();
  speaking = waiting = undefined;
}

function utter(words: string, how: Partial<SpeechSynthesisUtterance>): void {
  try {
    speech?.speak((speaking = Object.assign(new SpeechSynthesisUtterance(words), how)));
  } catch {
    // The words are on the screen as well.
  }
}

/** Cuts off what was being said. Nothing waits for the words to end. */
export function speak(words: string, lang: string = language.peek()): void {
  hush();
  const voice = offlineVoice(lang);
  if (voice) utter(words, picksBetterItself() ? { lang: voice.lang } : { lang: voice.lang, voice });
  else if (!speech?.getVoices().length) waiting = [words, lang];
}

/** Call within a tap: iOS stays silent until it has once been asked to speak in one, even with no voice listed yet. */
export function wakeSpeech(): void {
  speak('');
  if (!speaking) utter('', {});
  waiting = undefined;
}
