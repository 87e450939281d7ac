import { games } from '../src/games/index.ts';
import { switchLanguage } from '../src/language/texts.ts';

await switchLanguage('en');

export const gameLinks = games.map(({ path, name }) => ({ name: name(), url: `./#/${path}` }));
