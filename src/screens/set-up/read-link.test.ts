import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games, tables } from '../../games/index.ts';
import { DEAL_CODE } from '../../storage/formats.ts';
import { parseHash } from '../../sending/hash.ts';
import { linkTo } from '../route.ts';
import { readPasted, readQuery } from './read-link.ts';

const [pairs] = games;
const ask = (query) => readQuery(pairs, new URLSearchParams(query));
const follow = (hash) => readQuery(pairs, parseHash(hash).query);

const anyText = fc.string({ unit: 'binary' });
const piece = fc.oneof(
  anyText,
  fc.constantFrom(
    ...'#/ ? & = , % %zz %00 + pairs bear bingo/caller deck pace people bots deal easy perfect full 0 3 6 18 __proto__ constructor'.split(
      ' ',
    ),
  ),
  fc.constantFrom('#/pairs?', '&people=', '&bots=', '&deal=', '&pairs=', 'easy,'),
);
const anyLink = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));

test('what a query leaves out takes its default', () => {
  expect(ask('')).toEqual({ size: '8', people: 1, bots: [], deal: undefined, problems: [] });
  expect(ask('pairs=18&people=2&bots=Easy,%20perfect&deal=oak7')).toEqual({
    size: '18',
    people: 2,
    bots: ['easy', 'perfect'],
    deal: 'OAK7',
    problems: [],
  });
});

test.each([
  '#/pairs?pairs=3&amp;deal=OAK7',
  '#/pairs?pairs=3&amp;amp;deal=OAK7',
  '#/pairs?pairs=3&#38;deal=OAK7',
  '#/Pairs/?Pairs=3&Deal=oak7',
  '#/pairs?pairs=3&deal=OAK7.',
  '#/pairs?deal=OAK7&pairs=3).',
  '#/pairs?pairs=3&deal=OAK7%3E%20',
  '#/pairs?pairs=3&deal=OAK7%E3%80%82',
  '#%2Fpairs%3Fpairs%3D3%26deal%3DOAK7',
  '#/pairs?pairs=3&deal=OAK7?fbclid=x&utm_source=chat',
  '#/pairs?pairs=3&deal=OAK7&pairs=3&',
])('%s is read as it was meant', (hash) => {
  expect(parseHash(hash).path).toBe('pairs');
  expect(follow(hash)).toEqual({ size: '3', people: 1, bots: [], deal: 'OAK7', problems: [] });
});

test('a link with no query survives its sentence too', () => {
  expect(['#/bear.', '#/leaderboard).', '#/.'].map((hash) => parseHash(hash).path)).toEqual([
    'bear',
    'leaderboard',
    '',
  ]);
});

test.each([
  ['dael=OAK7', 'dael=OAK7'],
  ['deck=small', 'deck=small'],
  ['OAK7', 'oak7'],
  ['pairs=3&pairs=6', 'pairs=6'],
  ['cards=shut', 'cards=shut'],
  ['cards=open&bots=easy', 'bots=easy'],
  ['team=yes&bots=easy', 'bots=easy'],
  ['team=yes&people=1', 'team=yes'],
  ['lesson=x', 'lesson=x'],
])('of ?%s, “%s” is named as not understood', (query, part) => {
  expect(follow(`#/pairs?${query}`).problems).toEqual([expect.stringContaining(`“${part}”`)]);
});

test('open cards, a team and a sent game are read, and a team is two people unless the link says more', () => {
  expect(ask('cards=open&team=yes')).toMatchObject({ open: true, team: true, people: 2, problems: [] });
  expect(ask('with=d1&lesson=l1&deal=X')).toMatchObject({ deck: 'd1', lesson: 'l1', problems: [] });
  expect(readQuery(games[2], new URLSearchParams('cards=open&team=yes')).problems).toHaveLength(2);
});

test('a game’s own seat limits and bots hold', () => {
  const duel = { ...pairs, seats: { least: 2, most: 2 }, levels: ['hard'] };
  const read = (query) => readQuery(duel, new URLSearchParams(query));
  expect(read('')).toMatchObject({ people: 2, problems: [] });
  expect(read('bots=hard')).toMatchObject({ people: 1, bots: ['hard'], problems: [] });
  expect(read('people=3&bots=easy').problems.join()).toMatch(/people=3.*bots=easy/);
});

test.each(['', 'straße', 'a_b', 'a b', 'x'.repeat(33)])('“%s” is no deal code', (code) => {
  const { deal, problems } = ask({ deal: code });
  expect(deal).toBeUndefined();
  expect(problems).toEqual([expect.stringContaining(`“${code}”`)]);
});

test('any link gives a table that can be dealt, and problems short enough to show', () => {
  fc.assert(
    fc.property(fc.constantFrom(...tables), anyLink, (game, text) => {
      const { size, people, bots, deal, problems } = readQuery(game, parseHash(`#/x?${text}`).query);
      expect(parseHash(text).path).toBeTypeOf('string');
      expect(game.sizes).toContain(size);
      expect(people + bots.length).toBeGreaterThanOrEqual(game.seats.least);
      expect(people + bots.length).toBeLessThanOrEqual(game.seats.most);
      expect(game.levels).toEqual(expect.arrayContaining(bots));
      expect(deal ?? 'FRESH').toMatch(DEAL_CODE);
      for (const problem of problems) expect(problem.length).toBeLessThan(200);
    }),
    { numRuns: 1000 },
  );
});

test('anything pasted gives a deal code or a problem', () => {
  fc.assert(
    fc.property(anyLink, (text) => {
      const pasted = readPasted(text);
      if ('problem' in pasted) expect(pasted.problem).toMatch(/deal code|The link/);
      else expect(pasted.deal).toMatch(DEAL_CODE);
    }),
    { numRuns: 1000 },
  );
});

test('a shared link comes back whole from the middle of a message', () => {
  fc.assert(
    fc.property(fc.constantFrom(...tables), fc.nat(), fc.stringMatching(DEAL_CODE), (game, index, deal) => {
      const size = game.sizes[index % game.sizes.length];
      const link = `https://example.org/den/${linkTo(game.path, { [game.sizeKey]: size, deal })}`;
      expect(readPasted(`Try this: ${link}. Good luck!`)).toMatchObject({ deal, link: { game, size } });
    }),
  );
});
