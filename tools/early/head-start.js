/* global FILES, LANGUAGES */
// In old JavaScript: every browser must be able to run it.
var root = document.documentElement;

function add(tag, attributes) {
  var element = document.createElement(tag);
  for (var name in attributes) element.setAttribute(name, attributes[name]);
  document.head.appendChild(element);
}

function fetchEarly(file) {
  var isStyle = /css$/.test(file);
  add(
    'link',
    isStyle ? { rel: 'preload', as: 'style', href: file, crossorigin: '' } : { rel: 'modulepreload', href: file }
  );
}

function isRecent() {
  return (
    [].with &&
    window.HTMLDialogElement &&
    window.CompressionStream &&
    window.CSS &&
    CSS.supports('top:1cqw') &&
    CSS.supports('selector(:has(a))')
  );
}

// What the app left for this start. Nothing, where it may have settings that only the database knows.
function readHint() {
  try {
    var isFirstVisit = !(navigator.serviceWorker && navigator.serviceWorker.controller);
    return JSON.parse(localStorage.getItem('card-den/first-frame')) || (isFirstVisit ? {} : undefined);
    // eslint-disable-next-line no-unused-vars -- Old JavaScript must name it.
  } catch (refusal) {
    return undefined;
  }
}

function languageOf(tag) {
  return LANGUAGES[String(tag).split('-')[0].toLowerCase()];
}

function start(hint) {
  var known = hint || {};
  var language = [known.language].concat(navigator.languages, 'en').map(languageOf).filter(Boolean)[0];
  var isDark =
    known.theme === 'dark' || (known.theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  root.lang = language.code;
  root.dir = language.dir;
  root.dataset.theme = isDark ? 'dark' : 'light';
  root.toggleAttribute('data-large-text', !!known.largeText);
  (FILES[location.hash.split(/[/?]/)[1]] || []).concat(language.files).forEach(fetchEarly);
  if (hint && /^#?\/?$/.test(location.hash)) root.setAttribute('data-first-frame', JSON.stringify(hint));
}

// While it has this attribute, the frame is hidden.
root.setAttribute('data-first-frame', '');
if (isRecent()) start(readHint());
else {
  root.setAttribute('data-too-old', '');
  add('script', { src: 'too-old.js' });
}
