import { expect } from '@playwright/test';
import { button } from './app.ts';

export const WORDS = [
  ['dog', 'der Hund'],
  ['bear', 'der Bär'],
  ['street', 'die Straße'],
];

export const question = (page) => page.getByTestId('question');
export const answerBox = (page) => page.getByRole('textbox', { name: 'Answer', exact: true });
export const counts = (page) => page.getByTestId(/^(new|learning|known|due)$/);

/** Saves a list as a deck, and ends on its page. Gives that page's link. */
export async function makeWordDeck(page, lines = [['English', 'German'], ...WORDS].map((row) => row.join('\t'))) {
  await page.goto('#/decks?new=words');
  await page.getByRole('textbox', { name: 'Deck name' }).fill('Words');
  await page.getByRole('textbox', { name: 'Word list', exact: true }).fill(lines.join('\n'));
  await button(page, 'Save deck').tap();
  await expect(button(page, 'Study')).toBeVisible();
  return new URL(page.url()).hash;
}

/** The step on the table and its cue's answer, or nothing at the round's end. */
export async function asked(page, words = WORDS) {
  await expect(question(page).or(page.getByTestId('round-end'))).toBeVisible();
  if (!(await question(page).count())) return undefined;
  const [step, cue] = [await question(page).getAttribute('data-step'), await page.getByTestId('cue').textContent()];
  return { step, answer: words.find((row) => row[0] === cue)?.[1] };
}

export async function type(page, text) {
  await answerBox(page).fill(text);
  await button(page, 'Check').tap();
}

/** Answers rightly by touch, up to the round's end or the first question of the step `until`. */
export async function playRound(page, { until, recall = type, words } = {}) {
  for (let now; (now = await asked(page, words)) && now.step !== until;) {
    if (now.step === 'choose') await button(page, now.answer).tap();
    if (now.step === 'recall') await recall(page, now.answer);
    await button(page, 'Next').tap();
  }
}
