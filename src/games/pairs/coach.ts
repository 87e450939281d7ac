import { coachFor } from '../memory/coach/parts.tsx';
import { POINTS } from './bot.ts';
import { rules } from './rules.ts';

export const coach = coachFor({ rules, points: POINTS });
