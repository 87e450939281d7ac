import { coachFor } from '../memory/coach/parts.tsx';
import { POINTS, RISK } from './decks.ts';
import { rules } from './rules.ts';

export const coach = coachFor({ rules, points: POINTS, risk: RISK });
