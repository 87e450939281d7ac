import { expect, test } from 'vitest';
import { type Action, PAUSE } from '../../game.ts';
import { readSteps, replay } from '../../steps.ts';
import { baryonById } from '../baryons.ts';
import { AGAIN, CALL, CLOSE, NEXT } from '../../calling/paces.ts';
import { type Quark, QUARKS } from '../quarks.ts';
import { setupOf } from '../testing.ts';
import { type Caller, CARRY_ON, rules } from './rules.ts';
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

test('a manual call waits for Next quark, which also cuts a timed one short', () => {
  expect(rules.due(firstCall('manual'))).toBeNull();
  for (const pace of ['manual', 'normal']) expect(onTime(press(firstCall(pace), NEXT)!).called).toHaveLength(2);
});

test.each(['check', 'lesson', 'cards'])('calls stop for the %s, and the open one comes back whole', (reason) => {
  const stopped = press(press(firstCall('normal'), reason)!, PAUSE)!;
  expect(rules.due(stopped)).toBeNull();
  const back = rules.play(stopped, { at: 60_000, by: 'table', action: AGAIN })!;
  expect([back.phase, back.called.length, rules.due(back)]).toEqual(['call', 1, { at: 64_000, action: CLOSE }]);
  expect(press(back, AGAIN)).toBeNull();
});

test('a break between two calls brings none back', () => {
  const stopped = press(onTime(firstCall('normal')), 'check')!;
  expect(press(stopped, AGAIN)).toBeNull();
  expect(rules.due(press(stopped, CARRY_ON)!)!.action).toBe(CALL);
});

test('a paused call is made again, for its whole time', () => {
  const paused = rules.play(firstCall('normal'), { at: 4500, by: 'table', action: PAUSE })!;
  expect(rules.due(paused)).toEqual({ at: 4500, action: AGAIN });
  expect(rules.due(onTime(paused))).toEqual({ at: 8500, action: CLOSE });
});

test('steps of the first release, where no call came back, still replay', () => {
  const steps = '800:t:call 3700:t:pause 300:t:close 800:t:call 500:t:check 9000:t:carry-on 800:t:call';
  expect(replay(rules, setupOf('normal', []), readSteps(steps)).called).toHaveLength(3);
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
