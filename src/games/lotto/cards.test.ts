import { describe, expect, test } from 'vitest';
import { mean, range } from '../lists.ts';
import { readCardNumber } from './CardNumber.tsx';
import { BLANK, callsOf, cardOf, cardsOf, FREE, linesOf, MOST_CARDS } from './cards.ts';
import { winningSquares } from './winning.ts';

const DEALS = 20_000;

/** The call that completes the card's first line. */
function callsToLine(set): number {
  const [card, calls] = [cardOf(set, 1), callsOf(set)];
  const when = card.map((group) => calls.indexOf(group) + 1);
  return Math.min(...linesOf(set.size).map((line) => Math.max(...line.map((square) => when[square]))));
}

test.each([
  ['3', 9.0627],
  ['4', 17.4768],
  ['75', 41.3686],
])('size %s takes %f calls to a line on average', { timeout: 60_000 }, (size, exact) => {
  const measured = mean(range(DEALS).map((deal) => callsToLine({ size, deal: `D${deal}` })));
  expect(Math.abs(measured / exact - 1)).toBeLessThan(0.01);
});

test('every 90-number card is a legal ticket', () => {
  const tickets = range(10).flatMap((deal) => cardsOf({ size: '90', deal: `D${deal}` }, MOST_CARDS));
  const isLegal = (card) => {
    const rows = linesOf('90').map((row) => row.map((square) => (card[square] === BLANK ? 0 : card[square] + 1)));
    const columns = range(9).map((column) => rows.map((row) => row[column]).filter(Boolean));
    return (
      rows.every((row) => row.filter(Boolean).length === 5) &&
      columns.every(
        (numbers, column) =>
          numbers.length > 0 &&
          numbers.every((number, nth) => number > (numbers[nth - 1] ?? 0)) &&
          numbers.every((number) => number >= 10 * column && number <= (column === 8 ? 90 : 10 * column + 9)),
      )
    );
  };
  expect(tickets.filter((card) => !isLegal(card))).toEqual([]);
  expect(isLegal(tickets[0].toReversed())).toBe(false);
  expect(new Set(tickets.flat()).size).toBe(91);
});

test('a 75-number card has a column for each 15, and a free centre', () => {
  for (const card of cardsOf({ size: '75', deal: 'OAK' }, MOST_CARDS)) {
    const columns = card.map((group) => (group === FREE ? 'free' : Math.floor(group / 15)));
    expect(columns).toEqual(range(25).map((square) => (square === 12 ? 'free' : square % 5)));
    expect(new Set(card).size).toBe(25);
  }
});

test('no two cards are laid out alike, even from the smallest pool', () => {
  for (const deal of range(60)) {
    const cards = cardsOf({ size: '3', deal: `D${deal}`, groups: 9 }, MOST_CARDS);
    expect(new Set(cards.map(String)).size).toBe(MOST_CARDS);
  }
});

test('a code gives the same cards and calls in every release', () => {
  const of = (size) => [cardOf({ size, deal: 'OAK7' }, 17), callsOf({ size, deal: 'OAK7' }, 2).slice(0, 5)].join(' / ');
  expect(['3', '5', '75', '90'].map(of)).toMatchInlineSnapshot(`
    [
      "9,7,14,15,11,0,12,8,3 / 12,1,17,11,7",
      "4,38,43,15,39,3,0,46,6,21,17,42,-1,25,27,45,44,16,48,10,5,7,49,36,14 / 30,44,12,20,13",
      "6,15,38,55,72,1,19,34,46,68,14,17,-1,47,65,7,24,32,45,73,2,23,33,48,71 / 66,49,6,15,50",
      "-2,10,21,-2,-2,53,67,-2,79,3,14,-2,-2,41,-2,-2,73,87,6,18,23,38,43,-2,-2,-2,-2 / 79,71,85,41,51",
    ]
  `);
});

describe('winning', () => {
  const card = range(9);
  test('takes a row, a column or a long diagonal', () => {
    const won = (...covered) => winningSquares({ size: '3', win: 'line' }, card, covered);
    expect([won(3, 4, 5, 0), won(1, 4, 7), won(2, 4, 6), won(1, 5, 6)]).toEqual([[3, 4, 5], [1, 4, 7], [2, 4, 6], []]);
  });

  test('takes every square for a full card', () => {
    expect(winningSquares({ size: '3', win: 'full' }, card, range(8))).toEqual([]);
    expect(winningSquares({ size: '3', win: 'full' }, card, range(9))).toEqual(card);
  });

  test('takes only a row on a 90-number ticket', () => {
    const ticket = cardOf({ size: '90', deal: 'OAK' }, 1);
    const won = (covered) => winningSquares({ size: '90', win: 'line' }, ticket, covered);
    expect(won([ticket[0], ticket[9], ticket[18]])).toEqual([]);
    expect(won(ticket.slice(9, 18))).toHaveLength(5);
  });
});

test('a card’s number is read in any digits, and nothing else is', () => {
  expect(['17', ' 017 ', '١٧', '१७', '１７'].map(readCardNumber)).toEqual([17, 17, 17, 17, 17]);
  expect(['', '0', '201', '1.5', '1e2', '-3', 'x'].filter(readCardNumber)).toEqual([]);
});
