/** Each of these runs in the page. */

/** Changes the setting as another window would, and waits until the screen has followed. */
export async function showIn(code) {
  const done = (request, event) => new Promise((resolve) => (request[event] = () => resolve(request.result)));
  const database = await done(indexedDB.open('card-den'), 'onsuccess');
  const transaction = database.transaction('records', 'readwrite');
  transaction.objectStore('records').put({ version: 3, changedAt: 1, id: 'language', value: code }, 'setting/language');
  await done(transaction, 'oncomplete');
  database.close();
  const channel = new BroadcastChannel('card-den/3');
  channel.postMessage(null);
  channel.close();
  do await new Promise(requestAnimationFrame);
  while (document.documentElement.lang !== code);
}

/** Texts that leave the screen or their box, are cut off, or break in a word. A person's long name may end in "…". */
export function misfits() {
  const SLACK = 2;
  const SEEN = { visibilityProperty: true, opacityProperty: true, contentVisibilityAuto: true };
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const found = top.scrollWidth > top.clientWidth ? ['the screen scrolls sideways'] : [];
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const holder = text.parentElement;
    if (!text.data.trim() || !holder.checkVisibility(SEEN)) continue;
    if (holder.closest('.unseen, textarea, option, svg')) continue;
    const range = new Range();
    range.selectNode(text);
    const { left, right, top: above, bottom: below, height } = range.getBoundingClientRect();
    if (holder.closest('h1, h2, button, .button, .option') && !holder.closest('.fitted')) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)) {
        const letters = new Range();
        letters.setStart(text, index);
        letters.setEnd(text, index + word.length);
        const isBroken = letters.getClientRects().length > 1 && getComputedStyle(holder).hyphens !== 'auto';
        if (isBroken && getComputedStyle(holder).whiteSpace !== 'nowrap')
          found.push(`"${word}" is broken over two lines`);
      }
    }
    // A line's box is taller than its letters.
    const leading = height / range.getClientRects().length / 3;
    for (let box = holder; box !== top.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(box);
      if (textOverflow === 'ellipsis' && holder.closest('bdi, [translate=no]')) break;
      if (box !== top && /auto|scroll/.test(overflowX + overflowY)) break;
      const isFrame = box.matches('button, .button, .option, .panel, dialog, html');
      const edge = box.getBoundingClientRect();
      const isWider = left < edge.left - SLACK || right > edge.right + SLACK;
      const isTaller = above + leading < edge.top - SLACK || below - leading > edge.bottom + SLACK;
      if ((isWider && (isFrame || overflowX !== 'visible')) || (isTaller && /hidden|clip/.test(overflowY))) {
        found.push(`"${text.data}" does not fit in ${box.localName}.${box.className}`);
        break;
      }
    }
  }
  return found;
}

/** All that the screen shows or says, but for people's own words. */
export function wordsOnScreen() {
  const parts = [...document.body.querySelectorAll('*')].filter(
    (one) => !one.closest('script, noscript, textarea, [aria-live]'),
  );
  const texts = parts.flatMap((one) => [
    ...['aria-label', 'title', 'alt', 'placeholder'].map((name) => one.getAttribute(name) ?? ''),
    ...[...one.childNodes].map((node) =>
      node instanceof Text && !one.closest('[translate=no], body [lang]') ? node.data : '',
    ),
  ]);
  return [...new Set(texts.map((text) => text.trim()).filter(Boolean))];
}
