const isFont = (node: Node | null): node is HTMLElement => node?.nodeName === 'FONT';

/**
 * A browser that translates the page swaps its text nodes for `<font>` elements, and Preact goes on writing to the
 * nodes. So a node that gets new words takes its place back, where the browser translates it again.
 */
export function followTranslation(): void {
  const standIns = new WeakMap<Node, HTMLElement>();
  const rewritten = new MutationObserver((changes) => {
    for (const { target } of changes) if (!target.isConnected) standIns.get(target)?.replaceWith(target);
  });
  new MutationObserver((changes) => {
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const [text] = removedNodes;
      const font = text instanceof Text && [...addedNodes, previousSibling, nextSibling].find(isFont);
      if (!font) continue;
      standIns.set(text, font);
      rewritten.observe(text, { characterData: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}
