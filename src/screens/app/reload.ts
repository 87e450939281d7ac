import { waiting } from '../../storage/writing.ts';

/** Not while changes wait in memory: too many of them would not survive it. */
export function reloadIfSafe(): boolean {
  if (waiting.size) return false;
  location.reload();
  return true;
}
