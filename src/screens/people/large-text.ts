import { computed, signal } from '@preact/signals';
import type { Player } from '../../storage/formats.ts';
import { currentPlayer } from '../../storage/players.ts';

/** The people at the table that is open. */
export const seatedPeople = signal<readonly Player[]>([]);

const isNeeded = (comfort: 'largeText' | 'steadyTaps'): boolean =>
  [currentPlayer(), ...seatedPeople.value].some((one) => one?.[comfort]);

export const needsLargeText = computed(() => isNeeded('largeText'));
export const needsSteadyTaps = computed(() => isNeeded('steadyTaps'));
