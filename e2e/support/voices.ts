/** Runs in the page. Gives it a German and an English voice, which note what they say in `window.said`. */
export function fakeVoices() {
  window.said = [];
  const voices = ['de-DE', 'en-GB'].map((lang) => ({ lang, localService: true }));
  const speak = ({ text, lang }) => text && window.said.push(`${lang}: ${text}`);
  Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => voices, speak, cancel() {} } });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}
