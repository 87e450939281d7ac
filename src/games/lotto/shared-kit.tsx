import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { type Face, sideOf } from '../../pictures/pictures.ts';
import { paceName, pacePicture } from '../calling/pace-looks.tsx';
import type { Kit, OptionRow } from '../kit.ts';
import { Miniature } from './Miniature.tsx';
import './pictures.css';
import { hasNumbers, OPTIONS } from './sizes.ts';

export const winName = (win: string): string => (win === 'full' ? t`A full card` : t`A line`);

const LONGEST_EXAMPLE = 24;

function exampleOf({ name, url }: Face): { label: string; picture?: VNode } {
  const label =
    name.length > LONGEST_EXAMPLE ? `${name.slice(0, LONGEST_EXAMPLE).replace(/[\ud800-\udbff]$/, '')}…` : name;
  return url ? { label: t`Picture`, picture: <img src={url} alt="" /> } : { label };
}

function optionRows(example: Face | undefined): OptionRow[] {
  const sides = example && OPTIONS.call.map((value, side) => ({ value, ...exampleOf(sideOf(example, side ? 1 : 0)) }));
  return [
    ...(sides ? [{ key: 'call', title: t`Which side is called?`, values: sides }] : []),
    {
      key: 'win',
      title: t`What wins?`,
      values: OPTIONS.win.map((value) => ({
        value,
        label: winName(value),
        picture: <Miniature size="3" win={value} />,
      })),
    },
    {
      key: 'pace',
      title: t`Pace`,
      values: OPTIONS.pace.map((value) => ({ value, label: paceName(value), picture: pacePicture(value) })),
    },
  ];
}

/** What the game and the caller have in common. */
export const sharedKit = {
  hasTurns: false,
  credit: () => t`Lotto is the traditional game of bingo.`,
  loadPaper: async () => (await import('./paper/paper.tsx')).paper,
  sizeTitle: () => t`How many squares?`,
  sizeName: (size) => (hasNumbers(size) ? `1–${size}` : `${size}×${size}`),
  SizePicture: ({ size }) => <Miniature size={size} />,
  optionRows,
} satisfies Partial<Kit>;
