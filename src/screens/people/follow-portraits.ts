import { effect } from '@preact/signals';
import { loadMediaUrls } from '../../storage/media.ts';
import { players } from '../../storage/shelves.ts';
import { portraitUrls } from './portrait.ts';

/** Keeps the players' photos at hand, so that any screen can draw a portrait at once. */
export function followPortraits(): void {
  effect(() => {
    const lacking = players.all.flatMap(({ photo }) => (photo && !portraitUrls.peek().has(photo) ? photo : []));
    if (!lacking.length) return;
    void loadMediaUrls(lacking).then((urls) => (portraitUrls.value = new Map([...portraitUrls.peek(), ...urls])));
  });
}
