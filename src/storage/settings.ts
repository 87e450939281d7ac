import type { Settings } from './formats.ts';
import { settings } from './shelves.ts';

const DEFAULTS: Settings = {
  language: 'auto',
  theme: 'auto',
  muted: false,
  letterKeys: true,
  recentPlayers: [],
  deck: 'animals',
  recentDecks: [],
  choices: {},
  switches: {},
  lock: undefined,
  names: {},
  showPace: false,
  bestOnly: false,
};

export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return (settings.get(name)?.value ?? DEFAULTS[name]) as Settings[Name];
}

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  if (JSON.stringify(value) !== JSON.stringify(setting(name))) void settings.put({ id: name, value });
}
