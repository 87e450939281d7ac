import { expect, test } from 'vitest';
import { playerOf, resultOf } from '../storage/testing.ts';
import { csvText } from './csv.ts';
import { separatorFor } from './spreadsheet.ts';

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

test('with semicolons, numbers have decimal commas and text is as it was', () => {
  const text = csvText([resultOf('a', ['ann'], { time: 7427 })], [playerOf('ann', { name: '1.5; x' })], ';');
  expect(text).toMatch(/^\ufeff"Date";"Player";/);
  expect(text).toContain(';"1.5; x";"Pairs";"8";"alone";"yes";3;7,427;;');
  expect(['en-US', 'de-DE', 'fr', 'es-ES', 'es-MX'].map(separatorFor).join('')).toBe(',;;;,');
});

test('teams, open cards, decks and purposes are told, the new columns at the end', () => {
  const team = resultOf('a', ['ann', 'bob']);
  team.setup.team = true;
  const study = resultOf('b', ['ann'], {}, { deck: { id: 'v', name: '=Verbs' }, purpose: { kind: 'study' } });
  study.setup.open = true;
  const [headings, first, , last] = csvText([team, study], [playerOf('ann'), playerOf('bob')]).split('\r\n');
  expect(headings).toMatch(/,"Result","Cards","Deck","Purpose"$/);
  expect(first).toMatch(/"8","team",.*,"a","hidden","",""$/);
  expect(last).toMatch(/,"b","open","'=Verbs","study"$/);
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
