import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Setting } from '../storage/formats.ts';
import { slotOf } from '../storage/purposes.ts';
import type { Update } from '../storage/records.ts';
import { playerOf, resultOf, saveOf } from '../storage/testing.ts';
import type { Contents } from './format.ts';
import { findNamesakes } from './identity.ts';
import { added, planImport, replaced } from './merge.ts';
import { contentsOf, NOTHING } from './testing.ts';

function updated<Item>(items: Item[], updates: Update<Item>[]): Item[] {
  const kept = items.filter((item) => !updates.some(({ before }) => before === item));
  return [...kept, ...updates.map(({ after }) => after)];
}

function merged(ours: Contents, theirs: Contents, isJoining = false): Contents {
  const plan = planImport(ours, theirs, { joins: isJoining ? findNamesakes(ours.players, theirs.players) : [] });
  return contentsOf({
    players: updated(ours.players, plan.players),
    settings: updated(ours.settings, plan.settings),
    saves: updated(ours.saves, plan.saves),
    results: updated(ours.results, plan.results),
    seen: [...ours.seen, ...plan.seen],
  });
}

const settingOf = (id: Setting['id'], value: unknown, changedAt = 1): Setting => ({ version: 3, changedAt, id, value });

describe('the later change wins', () => {
  const stamped = (changedAt: number, word: string): Contents =>
    contentsOf({
      players: [playerOf('ann', { name: word, changedAt })],
      settings: [settingOf('showPace', word, changedAt)],
      saves: [saveOf(word, ['ann'], { changedAt })],
      results: [resultOf('r', [word], {}, { changedAt })],
    });

  test('from either side', () => {
    expect(merged(stamped(1, 'old'), stamped(2, 'new'))).toEqual(stamped(2, 'new'));
    expect(merged(stamped(2, 'new'), stamped(1, 'old'))).toEqual(stamped(2, 'new'));
  });

  test('a tie ends the same on both sides', () => {
    expect(merged(stamped(1, 'ours'), stamped(1, 'theirs'))).toEqual(merged(stamped(1, 'theirs'), stamped(1, 'ours')));
  });

  test('a later stamp alone is not shown as a replacement', () => {
    expect(replaced(planImport(stamped(1, 'same'), stamped(2, 'same')).players)).toEqual([]);
    expect(replaced(planImport(stamped(1, 'old'), stamped(2, 'new')).players)).toHaveLength(1);
  });
});

describe('results', () => {
  const seated = (players: (string | null)[], changedAt = 1): Contents =>
    contentsOf({ results: [resultOf('game-1x', players, {}, { changedAt })] });
  const seatsAfter = (ours: Contents, theirs: Contents): unknown => merged(ours, theirs).results[0]!.players;

  test('an older backup brings back the rows of a removed player', () => {
    expect(seatsAfter(seated([null, 'bob']), seated(['ann', 'bob']))).toEqual(['ann', 'bob']);
  });

  test('a row deleted on the other device stays here', () => {
    expect(seatsAfter(seated(['ann', 'bob']), seated([null, 'cat'], 2))).toEqual(['ann', 'cat']);
    expect(seatsAfter(seated(['ann']), seated([null], 2))).toEqual(['ann']);
  });

  test('nobody gets two rows in one result', () => {
    expect(seatsAfter(seated(['ann', 'bob']), seated([null, 'ann'], 2))).toEqual([null, 'ann']);
  });

  test('a game that has a result on either side does not come back as a save', () => {
    const saves = [saveOf('game', ['ann']), saveOf('gam', ['bob']), saveOf('over', ['cat'], { result: 'over-1' })];
    expect(added(planImport(seated(['ann']), contentsOf({ saves })).saves)).toEqual([saves[1]]);
    expect(added(planImport(NOTHING, { ...seated(['ann']), saves }).saves)).toEqual([saves[1]]);
  });
});

describe('joining', () => {
  const tablet = (id: string, name: string, changedAt: number): Contents =>
    contentsOf({
      players: [playerOf(id, { name })],
      results: [resultOf(`by-${id}`, [id])],
      saves: [saveOf(`of-${id}`, [id], { changedAt })],
      seen: [`${id}/pairs/8/DEAL${changedAt}`],
      settings: [
        settingOf('recentPlayers', [id], changedAt),
        settingOf('choices', { pairs: { size: '8', people: [id], bots: [] } }, changedAt),
      ],
    });
  const home = tablet('zoe1', 'Zoë', 1);
  const away = tablet('zoe2', ' ZOE\u0308', 2);

  test('puts all that is theirs under our player', () => {
    const { players, results, saves, seen, settings } = merged(home, away, true);
    expect(players).toMatchObject([{ id: 'zoe1', aliases: ['zoe2'] }]);
    expect(results.map(({ players }) => players)).toEqual([['zoe1'], ['zoe1']]);
    expect(saves).toMatchObject([{ id: 'of-zoe2', players: ['zoe1'] }]);
    expect(seen).toEqual(['zoe1/pairs/8/DEAL1', 'zoe1/pairs/8/DEAL2']);
    expect(settings.map(({ value }) => value)).toEqual([
      ['zoe1'],
      { pairs: { size: '8', people: ['zoe1'], bots: [] } },
    ]);
  });

  test('is remembered, here and in a backup sent back', () => {
    const joined = merged(home, away, true);
    expect(planImport(joined, away)).toEqual(NOTHING);
    const back = merged(away, joined);
    expect(back.players).toMatchObject([{ id: 'zoe2', aliases: ['zoe1'] }]);
    expect(back.results.map(({ players }) => players)).toEqual([['zoe2'], ['zoe2']]);
    expect(planImport(joined, back)).toEqual(NOTHING);
  });

  test('can be declined, and two who stand side by side are not offered again', () => {
    const apart = merged(home, away);
    expect(apart.players).toHaveLength(2);
    expect(findNamesakes(apart.players, away.players)).toEqual([]);
    expect(findNamesakes(away.players, apart.players)).toEqual([]);
  });

  test('gives each player one partner at most', () => {
    expect(findNamesakes(home.players, [...away.players, playerOf('zoe3', { name: 'Zoë' })])).toHaveLength(1);
  });
});

describe('for any devices', () => {
  const stamp = fc.nat(3);
  const playerId = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const player = fc
    .tuple(playerId, fc.constantFrom('Ann', 'Bob', 'Cat'), stamp)
    .map(([id, name, changedAt]) => playerOf(id, { name, changedAt }));
  const device = fc.uniqueArray(player, { minLength: 1, maxLength: 3, selector: ({ id }) => id }).chain((players) => {
    const seats = fc
      .shuffledSubarray([...players.map(({ id }) => id), null, null], { minLength: 2, maxLength: 2 })
      .filter((ids) => ids.some(Boolean));
    const result = fc
      .tuple(fc.nat(6), seats, stamp)
      .map(([game, ids, changedAt]) => resultOf(`g${game}-0`, ids, {}, { changedAt }));
    const save = fc
      .tuple(fc.nat(12), seats, stamp)
      .map(([game, ids, changedAt]) => saveOf(`g${game}`, ids, { changedAt }));
    return fc
      .record({
        results: fc.uniqueArray(result, { maxLength: 5, selector: ({ id }) => id }),
        saves: fc.uniqueArray(save, { maxLength: 2, selector: slotOf }),
      })
      .map((lists) => contentsOf({ players, ...lists }));
  });
  const devices = fc.array(device, { minLength: 2, maxLength: 4 });
  const idsIn = (records: { id: string }[]): string[] => records.map(({ id }) => id).sort();
  const stamps = (records: { id: string; changedAt: number }[]): string[] =>
    records.map(({ id, changedAt }) => `${id} ${changedAt}`).sort();

  test('merging loses no player or result, joining or not', () => {
    fc.assert(
      fc.property(devices, fc.boolean(), (all, isJoining) => {
        const { players, results } = all.reduce((ours, theirs) => merged(ours, theirs, isJoining));
        expect(idsIn(results)).toEqual([...new Set(idsIn(all.flatMap((each) => each.results)))]);
        expect(players.flatMap(({ id, aliases }) => [id, ...aliases]).sort()).toEqual([
          ...new Set(idsIn(all.flatMap((each) => each.players))),
        ]);
        for (const result of results) {
          expect(result.players.some(Boolean)).toBe(true);
          expect([...idsIn(players), null]).toEqual(expect.arrayContaining(result.players));
        }
      }),
      { numRuns: 300 },
    );
  });

  test('the order does not matter', () => {
    const twoOrders = devices.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    fc.assert(
      fc.property(twoOrders, (orders) => {
        const [one, other] = orders.map((all) => all.reduce((ours, theirs) => merged(ours, theirs)));
        expect(stamps(one!.players)).toEqual(stamps(other!.players));
        expect(stamps(one!.results)).toEqual(stamps(other!.results));
      }),
      { numRuns: 300 },
    );
  });

  test('repeating an import changes nothing, however backups have travelled', () => {
    const trips = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(devices, trips, ([...all], journey) => {
        for (const [to, from, isJoining] of journey) {
          const theirs = all[from % all.length]!;
          const ours = (all[to % all.length] = merged(all[to % all.length]!, theirs, isJoining));
          expect(findNamesakes(ours.players, theirs.players)).toEqual([]);
          expect(planImport(ours, theirs)).toEqual(NOTHING);
        }
      }),
      { numRuns: 300 },
    );
  });
});
