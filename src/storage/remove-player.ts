export { removePlayer, savesOf } from './removing.ts';
