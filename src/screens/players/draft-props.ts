import type { Person } from '../../commands/new-player.ts';

/** For the parts of the dialog that changes a player. */
export interface DraftProps {
  draft: Person;
  change(part: Partial<Person>): void;
}
