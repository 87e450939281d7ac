import { isTooOld } from './screens/app/too-old.ts';
import { guardDoubleTaps } from './ui/double-tap.ts';
import './ui/theme.css';
import { render } from 'preact';
import { App } from './screens/app/App.tsx';
import { followSettings } from './screens/app/follow-settings.ts';
import { followRoute } from './screens/app/screen.tsx';
import { keepUp } from './screens/app/upkeep.ts';
import { loadShelves } from './storage/shelves.ts';

if (!isTooOld()) {
  const isReady = loadShelves().then(followSettings);
  followRoute(isReady);
  render(<App />, document.body);
  keepUp();
  guardDoubleTaps();
}
