import { expect, test } from 'vitest';
import { type Action, PAUSE } from '../../game.ts';
import { baryonById } from '../baryons.ts';
import { NEXT } from '../paces.ts';
import { type Quark, QUARKS } from '../quarks.ts';
import { setupOf } from '../testing.ts';
import { type Caller, CARRY_ON, CHECK, rules } from './rules.ts';
import { judge, timesCalled } from './verdict.ts';

const onTime = (caller: Caller): Caller => rules.play(caller, { ...rules.due(caller)!, by: 'table' })!;
const press = (caller: Caller, action: Action) => rules.play(caller, { at: caller.since + 100, by: 'table', action });
const firstCall = (pace: string): Caller => onTime(rules.deal(setupOf(pace, [])));

test('the caller goes through all 72 quarks, then starts on them again', () => {
  let caller = firstCall('fast');
  expect(rules.due(caller)!.at).toBe(800 + 2500);
  while (caller.called.length < 144) caller = onTime(caller);
  for (const round of [caller.called.slice(0, 72), caller.called.slice(72)]) {
    expect(QUARKS.every((quark) => timesCalled(round, quark) === 6)).toBe(true);
  }
  expect(rules.outcome(caller)).toBeNull();
});

test('Next quark belongs to the manual pace', () => {
  expect(rules.due(firstCall('manual'))).toBeNull();
  expect(onTime(press(firstCall('manual'), NEXT)!).called).toHaveLength(2);
  expect(press(firstCall('normal'), NEXT)).toBeNull();
});

test('calls stop during a check', () => {
  const checking = press(firstCall('normal'), CHECK)!;
  expect(rules.due(checking)).toBeNull();
  expect(press(checking, PAUSE)).not.toBeNull();
  expect(onTime(press(checking, CARRY_ON)!).called).toHaveLength(2);
});

test('a claimed baryon needs each of its quarks called, in three different colours', () => {
  const proton = baryonById('proton');
  const called: Quark[] = [
    { colour: 'red', flavour: 'up' },
    { colour: 'green', flavour: 'up' },
    { colour: 'blue', flavour: 'down' },
  ];
  expect(judge(proton, ['green', 'red', 'blue'], called)).toEqual({ is: 'right' });
  expect(judge(proton, ['green', undefined, 'blue'], called)).toEqual({ is: 'unfinished' });
  expect(judge(proton, ['red', 'red', 'blue'], called)).toEqual({ is: 'same-colour' });
  expect(judge(proton, ['red', 'blue', 'green'], called)).toEqual({
    is: 'not-called',
    quark: { colour: 'blue', flavour: 'up' },
  });
});
