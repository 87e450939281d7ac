import { language } from '../language/language.ts';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;

/** Safari drops an utterance that nothing refers to. */
const speaking = new Set<SpeechSynthesisUtterance>();

/** Only a voice on the device: any other would send the words to a server. The list can fill late, so it is never kept. */
function offlineVoice(): SpeechSynthesisVoice | undefined {
  const voices = speech
    ?.getVoices()
    .filter(({ localService, lang }) => localService && lang.startsWith(language.peek()));
  return (
    voices?.find(({ lang }) => lang === navigator.language) ?? voices?.find((voice) => voice.default) ?? voices?.[0]
  );
}

export function hush(): void {
  if (speaking.size) speech?.cancel();
  speaking.clear();
}

/** Nothing waits for the words to end. */
export function speak(words: string): void {
  try {
    const voice = offlineVoice();
    if (!voice) return;
    hush();
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
    speaking.add(utterance);
    speech!.speak(utterance);
  } catch {
    // The words are on the screen as well.
  }
}

/** Call within a tap: iOS stays silent until it has once been asked to speak in one. */
export function wakeSpeech(): void {
  speak('');
}
