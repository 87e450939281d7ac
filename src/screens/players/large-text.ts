import { computed, signal } from '@preact/signals';
import type { Player } from '../../storage/formats.ts';
import { currentPlayer } from '../../storage/players.ts';

/** The people at the table that is open. */
export const seatedPeople = signal<readonly Player[]>([]);

export const needsLargeText = computed(() => [currentPlayer(), ...seatedPeople.value].some((one) => one?.largeText));
