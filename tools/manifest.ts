import type { ManifestOptions } from 'vite-plugin-pwa';
import { gameFacts } from './facts.ts';

const png = (src: string, sizes: string): { src: string; sizes: string; type: string } => ({
  src,
  sizes,
  type: 'image/png',
});

/** It has no `id`, so the app's identity is its folder's address. Setting one now would make it another app. */
export const manifest: Partial<ManifestOptions> = {
  name: 'Card Den',
  short_name: 'Card Den',
  description: 'Four family card games that work offline: Pairs, Bear in Mind, Baryon Bingo and Lotto.',
  display: 'standalone',
  theme_color: '#143d32',
  background_color: '#fbf3e2',
  categories: ['games', 'kids'],
  icons: [
    png('icons/icon-192.png', '192x192'),
    png('icons/icon-512.png', '512x512'),
    { ...png('icons/maskable-512.png', '512x512'), purpose: 'maskable' },
  ],
  screenshots: [
    { ...png('screenshots/home.png', '1180x820'), form_factor: 'wide', label: 'The four games' },
    { ...png('screenshots/bingo.png', '1180x820'), form_factor: 'wide', label: 'Baryon Bingo for four' },
    { ...png('screenshots/pairs-phone.png', '390x780'), form_factor: 'narrow', label: 'Pairs' },
  ],
  shortcuts: gameFacts.map(({ name, path }) => ({
    name,
    url: `./#/${path}`,
    icons: [png('icons/icon-192.png', '192x192')],
  })),
};
