/* global SENTENCES */
// In old JavaScript, for the browsers that it is about.
(function show() {
  if (!document.body) return document.addEventListener('DOMContentLoaded', show);
  var wanted = navigator.language.split('-')[0];
  var codes = Object.keys(SENTENCES).filter(function (code) {
    return code.split('-')[0] === wanted;
  });
  var message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.lang = codes[0] || 'en';
  message.dir = 'auto';
  message.textContent = SENTENCES[message.lang];
  message.style.cssText = 'padding:2em;font:1.5em sans-serif;color:#2e2419;background:#fbf3e2';
  document.body.appendChild(message);
})();
