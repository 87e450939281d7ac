import { useMemo } from 'preact/hooks';
import { type Face, type Side, sideOf } from '../../pictures/pictures.ts';
import { range } from '../lists.ts';
import { hasNumbers, markedSide, type Options } from './sizes.ts';

/** For each group, what is called and what its square shows. */
export interface Pool {
  calls: Face[];
  squares: Face[];
  /** Whether a call and its square differ, so that the one is a question and the other its answer. */
  hasAnswers: boolean;
}

type Dealt = Pick<Options, 'call'> & { size: string };

export function poolOf({ size, call }: Dealt, faces: readonly Face[]): Pool {
  const all = hasNumbers(size) ? range(Number(size)).map((group) => ({ name: String(group + 1) })) : faces;
  // One card shows one side throughout, so it needs no side's colour or mark.
  const plain = (face: Face, side: Side): Face => ({ ...sideOf(face, side), side: undefined });
  const marked = markedSide({ options: { call } });
  const pairs = all.map((face: Face) => {
    const [called, square] = [plain(face, marked ? 0 : 1), plain(face, marked)];
    // A sound can be called, but shows nothing to mark.
    return square.listening ? { called: square, square: called } : { called, square };
  });
  const [calls, squares] = [pairs.map(({ called }) => called), pairs.map(({ square }) => square)];
  const hasAnswers = calls.some(({ name, url }, group) => name !== squares[group]!.name || url !== squares[group]!.url);
  return { calls, squares, hasAnswers };
}

export const usePool = (dealt: Dealt, faces: readonly Face[]): Pool =>
  useMemo(() => poolOf(dealt, faces), [dealt.size, dealt.call, faces]);
