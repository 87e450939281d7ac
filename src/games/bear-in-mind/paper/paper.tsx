import type { Paper } from '../../kit.ts';
import { pileOfGroups } from '../../memory/paper/pile.tsx';
import { DECKS } from '../decks.ts';
import { Pips } from '../Pips.tsx';
import { t } from './texts/paper.ts';

export const paper: Paper = {
  hasSizes: true,
  rules: () => t.rules,
  piles: (size, faces) => [pileOfGroups(DECKS[size]!.groupSizes, faces, (groupSize) => <Pips size={groupSize} />)],
};
