/** Anki writes a gap as `{{c1::answer::hint}}`. This finds those with no other inside them. */
const GAP = /\{\{c(\d+(?:,\d+)*)::((?:(?!\{\{c\d|\}\}).)*)\}\}/g;
const MOST_NESTED = 5;

export const hasGaps = (text: string): boolean => /\{\{c\d[\d,]*::/.test(text);

export interface Cloze {
  number: string;
  question: string;
  answer: string;
  hints: string[];
}

function clozeOf(text: string, number: string): Cloze {
  const answers: string[] = [];
  const hints: string[] = [];
  let question = text;
  for (let depth = 0; depth < MOST_NESTED; depth++) {
    question = question.replace(GAP, (_, numbers: string, content: string) => {
      const [answer = '', ...hint] = content.split('::');
      if (!numbers.split(',').includes(number)) return answer;
      answers.push(answer.trim());
      hints.push(...hint);
      return '…';
    });
  }
  return { number, question, answer: [...new Set(answers)].join(' … '), hints };
}

/** One for each number, as Anki makes a card for each. The other gaps are filled in. */
export function clozesOf(text: string): Cloze[] {
  const numbers = [...text.matchAll(/\{\{c(\d[\d,]*)::/g)].flatMap((found) => found[1]!.split(','));
  return [...new Set(numbers)].slice(0, 100).map((number) => clozeOf(text, number));
}
