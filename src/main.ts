import { isTooOld } from './screens/app/too-old.ts';
import './ui/styles.css';
import './device/install.ts';
import { showApp } from './screens/app/App.tsx';
import { followSettings } from './screens/app/follow-settings.ts';
import { followRoute } from './screens/app/screen.tsx';
import { loadShelves } from './storage/shelves.ts';

if (!isTooOld()) {
  const isReady = loadShelves().then(followSettings);
  void followRoute(isReady).then(showApp);
}
