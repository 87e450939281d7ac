import { signal } from '@preact/signals';
import { withoutBrackets } from '../language/brackets.ts';
import { language } from '../language/language.ts';
import { bestVoice } from './voice.ts';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;

/** Safari drops an utterance that nothing refers to. */
let speaking: SpeechSynthesisUtterance[] = [];
/** Words that came before the list of voices did. */
let waiting: [words: string, lang: string] | undefined;

/** Counts the changes to the list of voices, so that a screen which asked for one is drawn again. */
const listings = signal(0);

// The list fills only after it has been asked for.
speech?.getVoices();
speech?.addEventListener?.('voiceschanged', () => {
  listings.value++;
  if (waiting) speak(...waiting);
});

/** Only a voice on the device: any other would send the words to a server. */
function offlineVoice(lang: string): SpeechSynthesisVoice | undefined {
  const voices = speech?.getVoices().filter((voice) => voice.localService) ?? [];
  return bestVoice(voices, lang, navigator.languages);
}

/** WebKit calls every voice the default, and lists a robotic one first. Given the language alone, it picks a good one. */
function picksBetterItself(): boolean {
  const voices = speech!.getVoices();
  return voices.length > 1 && voices.every((voice) => voice.default && voice.localService);
}

/** Whether words in this language, by default the app's, can be said. */
export function hasVoice(lang: string = language.peek()): boolean {
  void listings.value;
  return !!offlineVoice(lang);
}

export function hush(): void {
  if (speaking.length) speech?.cancel();
  speaking = [];
  waiting = undefined;
}

function utter(words: string, how: Partial<SpeechSynthesisUtterance>): void {
  try {
    speaking.push(Object.assign(new SpeechSynthesisUtterance(words), how));
    speech?.speak(speaking.at(-1)!);
  } catch {
    // The words are on the screen as well.
  }
}

/** Cuts off what was being said. Nothing waits for the words to end. */
export function speak(words: string, lang?: string): void {
  hush();
  speakNext(words, lang);
}

/** After what is being said. */
export function speakNext(words: string, lang: string = language.peek()): void {
  const voice = offlineVoice(lang);
  if (voice) utter(withoutBrackets(words), picksBetterItself() ? { lang: voice.lang } : { lang: voice.lang, voice });
  else if (!speech?.getVoices().length) waiting = [words, lang];
}

/** About how many milliseconds it takes to say. */
export const speakingTime = (words: string): number => 500 + 80 * words.length;

/** Once what is being said has ended. Safari may never report that. */
export function untilSpoken(): Promise<unknown> {
  const last = speaking.at(-1);
  if (!last || !(speech?.speaking || speech?.pending)) return Promise.resolve();
  return new Promise((resolve) => {
    last.onend = last.onerror = resolve;
    setTimeout(resolve, 2 * speakingTime(speaking.map(({ text }) => text).join()));
  });
}

/** Call within a tap: iOS stays silent until it has once been asked to speak in one, even with no voice listed yet. */
export function wakeSpeech(): void {
  speak('');
  if (!speaking.length) utter('', {});
  waiting = undefined;
}
