/** Runs in the page. Within `scope`, the square that shows the open call, unless it is marked. */
export function squareFor([scope, answers = {}]) {
  const call = document.querySelector('[data-testid=call]')?.textContent;
  const squares = [...document.querySelectorAll(`${scope} .lotto-square[aria-pressed=false]`)];
  return squares.find((square) => square.ariaLabel.endsWith(`, ${answers[call] ?? call}`))?.ariaLabel;
}

/** What each square of a card shows. */
export const textsOn = (card) =>
  card.locator('.lotto-square').evaluateAll((all) => all.map((one) => one.ariaLabel.split(', ')[1]));
