import { botsFor } from '../memory/bots/bots.ts';
import { POINTS, RISK, TAKE } from './decks.ts';

export const bots = botsFor({ points: POINTS, answers: { take: TAKE, risk: RISK } });
