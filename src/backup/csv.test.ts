import { expect, test } from 'vitest';
import { playerOf, resultOf } from '../storage/testing.ts';
import { csvText } from './csv.ts';

test('a byte order mark, the headings, and one line for each person’s row, the oldest first', () => {
  const results = [
    resultOf('a', ['ann', null, 'bob'], { time: 61_250, points: 0 }, { finishedAt: 2000 }),
    resultOf('b', ['bob'], { won: false, claimTime: 900 }, { game: 'bingo', practice: [true] }),
  ];
  expect(csvText(results, [playerOf('ann'), playerOf('bob')]).split('\r\n')).toEqual([
    expect.stringMatching(/^\ufeff"Date","Player","Game",/),
    '"2026-03-10","bob","Baryon Bingo","normal","alone","no",3,60,,,0.9,,,"","yes","no","TEST","1970-01-01T00:00:01.000Z","b"',
    '"2026-03-10","ann","Pairs","8","together","yes",3,61.25,,0,,,,"easy bot, bob","no","no","TEST","1970-01-01T00:00:02.000Z","a"',
    '"2026-03-10","bob","Pairs","8","together","yes",3,61.25,,0,,,,"ann, easy bot","no","no","TEST","1970-01-01T00:00:02.000Z","a"',
    '',
  ]);
});

test.each([
  ['Zoë "Z", Jr.', '"Zoë ""Z"", Jr."'],
  ['李娜', '"李娜"'],
  ['Mary-Jo', '"Mary-Jo"'],
  ...[...'=+-@＝＋－＠\t\r\n'].map((sign) => [`${sign}1+1`, `"'${sign}1+1"`]),
])('the name %j is written %j, as player and as rival', (name, cell) => {
  const text = csvText([resultOf('a', ['ann', 'bob'])], [playerOf('ann', { name }), playerOf('bob')]);
  expect(text.split(`,${cell},`)).toHaveLength(3);
});
