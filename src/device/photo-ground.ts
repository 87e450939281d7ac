export const CARD_COLOUR = '#fffdf7';
const FELT_COLOUR = '#24604c';

/** Out of 255. A pixel that is lighter than this is lost on a card. */
const PALE = 215;
/** With less than this share of darker pixels, a drawing has no outline to show it by. */
const OUTLINE = 0.02;

/** What to lay behind a picture's transparent parts: the card's colour, or the felt's for a drawing in white. */
export function groundFor(pixels: Uint8ClampedArray): string {
  let [drawn, dark] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3]!;
    drawn += alpha;
    if (0.3 * pixels[at]! + 0.59 * pixels[at + 1]! + 0.11 * pixels[at + 2]! < PALE) dark += alpha;
  }
  return dark < OUTLINE * drawn ? FELT_COLOUR : CARD_COLOUR;
}
