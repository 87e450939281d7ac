import type { VNode } from 'preact';

/** The icons of Home. The others are in `Icon.tsx`, which the first screen has no room for. */
export const HOME_ICONS = {
  settings: 'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5v6M9.5 13v6',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 13l4.5 4.5L19 7',
};

/** `isOnward`: it points the way that the language runs. */
export function Glyph({ path, isOnward }: { path: string; isOnward?: boolean }): VNode {
  return (
    <svg class={isOnward ? 'icon onward' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
