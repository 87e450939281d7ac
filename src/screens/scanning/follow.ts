import { computed } from '@preact/signals';
import { currentPlayer } from '../../storage/players.ts';
import { seatedPeople } from '../people/large-text.ts';
import type { Scanner } from './scan.ts';

/** At a table those seated, and elsewhere the current player. */
function scanners(): Scanner[] {
  const seated = seatedPeople.value.flatMap(({ scanning }, seat) => (scanning ? { ...scanning, seat } : []));
  const own = currentPlayer()?.scanning;
  return seatedPeople.value.length || !own ? seated : [own];
}

/** Scans for as long as somebody here plays with switches. Nobody else loads the code. */
export function followSwitches(): void {
  let stop: (() => void) | undefined;
  // As text, so that any other change to a player leaves the highlight where it is.
  computed(() => JSON.stringify(scanners())).subscribe(async () => {
    if (!stop && !scanners().length) return;
    const { scan } = await import('./scan.ts');
    const now = scanners();
    stop?.();
    stop = now.length ? scan(now) : undefined;
  });
}
