import type { VNode } from 'preact';

const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';

const PATHS = {
  settings: 'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5v6M9.5 13v6',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 13l4.5 4.5L19 7',
  home: 'M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5v14l11-7z',
  restart: 'M5 13a7 7 0 1 0 2-6L4.5 9.5M4 4.5v5h5',
  sound: `${SPEAKER}M15.5 9.5a4 4 0 0 1 0 5M18.5 7a8 8 0 0 1 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  ear: 'M6 9.5a6 6 0 0 1 12 0c0 4.5-4.5 5-4.5 8a3.2 3.2 0 0 1-6.3.8M14.2 9.5a2.2 2.2 0 0 0-4.4 0c0 1.5 1.7 1.5.7 3.5',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.4 3c-1.2.8-1.9 1.3-1.9 3M12 19v.1',
  close: 'M6 6l12 12M18 6L6 18',
  boxedPlus: 'M4 4h16v16H4zM12 8v8M8 12h8',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  back: 'M19 12H5M11 6l-6 6 6 6',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  chart: 'M6 19v-6M12 19V5M18 19v-9',
  more: 'M12 5v.5M12 12v.5M12 19v.5',
  eye: 'M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12M12 10a2 2 0 1 0 .1 0',
  team: 'M8.5 5a3 3 0 1 0 .1 0M2.5 20a6 6 0 0 1 12 0M16 5.3a3 3 0 0 1 0 5.4M18 14.8a6 6 0 0 1 3.5 5.2',
  label: 'M3 18 8 6l5 12M4.8 14h6.4M21 12v6-3a2.8 3 0 1 0 0 .1',
  bulb: 'M9 16c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7zM10 20.5h4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  minus: 'M5 12h14',
  crop: 'M7 3v14h14M3 7h14v14',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M20 20h-3M14 20v.1',
  shelf: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  turn: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  // These point the way that the language runs.
  const isOnward = name === 'back' || name === 'left' || name === 'right';
  return (
    <svg class={isOnward ? 'icon onward' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface RoundButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  pressed?: boolean;
  disabled?: boolean;
}

/** A button that takes one step is pressed several times in a row. */
const STEPS: IconName[] = ['left', 'right', 'plus', 'minus'];

export function RoundButton({ icon, label, onClick, pressed, disabled }: RoundButtonProps): VNode {
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-repeats={STEPS.includes(icon) || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function RoundLink({ icon, label, href }: { icon: IconName; label: string; href: string }): VNode {
  return (
    <a class="round" aria-label={label} title={label} href={href}>
      <Icon name={icon} />
    </a>
  );
}
