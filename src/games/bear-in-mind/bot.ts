import type { MemoryRules } from '../memory/rules.ts';

export const bots: Pick<MemoryRules, 'bot' | 'think' | 'fit'> = { bot: () => null, fit: () => undefined };
