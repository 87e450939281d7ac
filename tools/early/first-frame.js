/* global TEXTS */
// Follows Home's markup, which is a newcomer's in English, and fits it to this device before it shows.
var root = document.documentElement;
var home = document.querySelector('main');

function translate(texts) {
  home.innerHTML = home.innerHTML.replace(/[^<>"]+/g, function (piece) {
    return texts[TEXTS.en.indexOf(piece)] || piece;
  });
}

function fit(hint) {
  if (root.lang !== 'en') translate(TEXTS[root.lang]);
  home.classList.toggle('awaits-player', !!hint.hasPlayer);
  home.querySelectorAll('.game-tile > a').forEach(function (link) {
    if ((hint.offers || []).indexOf(link.hash.slice(2)) < 0) return;
    link.parentNode.classList.add('offering');
    link.querySelector('.button').classList.add('honey');
  });
}

var hint = root.getAttribute('data-first-frame');
if (hint) fit(JSON.parse(hint));
else home.parentNode.removeChild(home);
root.removeAttribute('data-first-frame');
