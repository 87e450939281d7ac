import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game, Kit } from '../../games/kit.ts';
import { dotted } from '../../language/format.ts';
import type { Choices } from '../../session/deal.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { WantedDeal } from '../../commands/draft.ts';

interface MoreChoicesProps {
  game: Game;
  kit: Kit;
  choices: Choices;
  wanted: WantedDeal;
  showsAll: boolean;
  onChange(showsAll: boolean): void;
}

/** Folds the rest of the set-up. Beside it stands whatever in there makes this another game than the usual one. */
export function MoreChoices({ game, kit, choices, wanted, showsAll, onChange }: MoreChoicesProps): VNode {
  const { open, team, options } = choices;
  const chosen = (game.ranking && kit.optionRows?.(undefined)) || [];
  const code = wanted.kind === 'shared' ? wanted.text.slice(0, 32) : '';
  const unusual = dotted(
    open && t`Face-up cards`,
    team && t`One team`,
    ...chosen.map(({ key, values }) => values.slice(1).find(({ value }) => value === options?.[key])?.label),
    wanted.kind === 'today' && t`Deal of the day`,
    code && t`Deal`,
  );
  return (
    <div class="more-choices">
      <button type="button" class="button" aria-expanded={showsAll} onClick={() => onChange(!showsAll)}>
        <Icon name={showsAll ? 'minus' : 'plus'} />
        {t`More choices`}
      </button>
      {!showsAll && (
        <p>
          {unusual} <bdi translate={false}>{code}</bdi>
        </p>
      )}
    </div>
  );
}
