import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { removePlayer, savesOf } from '../../storage/removing.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Person } from '../../commands/new-player.ts';

interface RemoveDialogProps {
  person: Person;
  /** How many would go. */
  results: number;
  onKeep(): void;
  onRemoved(): void;
}

export function RemoveDialog({ person: { id, name }, results, onKeep, onRemoved }: RemoveDialogProps): VNode {
  const games = savesOf(id).length;
  return (
    <Dialog title={t`Remove ${name}?`} onClose={onKeep}>
      <p>{t`Their ${plural(results, { one: '# result', other: '# results' })} and ${plural(games, { one: '# game', other: '# games' })} in progress go too. Everyone else keeps their results.`}</p>
      <p class="soft">{t`What you remove can be brought back from Settings for 30 days.`}</p>
      <div class="buttons">
        <button type="button" class="button honey" onClick={onKeep}>
          {t`Keep`}
        </button>
        <button type="button" class="button" onClick={() => void removePlayer(id).then(onRemoved)}>
          {t`Remove`}
        </button>
      </div>
    </Dialog>
  );
}
