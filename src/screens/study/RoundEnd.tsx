import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import { players } from '../../storage/shelves.ts';
import { today } from '../../study/days.ts';
import { minutesToday } from '../../study/forecast.ts';
import { openCardsGame } from '../../study/from-games.ts';
import { readScope, type Sitting, type Wish, workIn } from '../../study/sitting.ts';
import { gameOfDay } from '../../study/todays-game.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { replaceRoute } from '../route.ts';
import { startGame } from '../start-game.ts';
import { useStored } from '../use-stored.ts';
import { EntryList } from './EntryList.tsx';
import { useFocus } from './use-focus.ts';
import { doneText, leftText, studyLink } from './words.ts';

interface RoundEndProps {
  sitting: Sitting;
  back: { href: string; label: string };
}

export function RoundEnd({ sitting, back }: RoundEndProps): VNode | null {
  const { player, scope } = sitting;
  const { id, done } = sitting.round.value;
  const studies = useStored(() => readScope(player, scope), [sitting]);
  const title = useFocus<HTMLHeadingElement>([!studies]);
  if (!studies) return null;
  const work = workIn(scope, studies);
  const left = work.due.length + work.fresh.length;
  const cards = done.length;
  const game = gameOfDay(studies, today(), id);
  const missed = done.filter(({ wasMissed }) => wasMissed).map((one) => sitting.askingOf(one)!.entry(one.entry)!);
  const kindOf = (isNext: boolean): string => (isNext ? 'button honey big' : 'button');
  return (
    <div class="round-end" data-testid="round-end">
      {done.length > 0 && !left && <Confetti />}
      <section class="panel">
        <img src={pictureUrl('owl')} alt="" />
        <h2 ref={title} tabIndex={-1}>
          {done.length ? plural(cards, { one: '# card recalled', other: '# cards recalled' }) : doneText()}
        </h2>
        {done.length > 0 && (
          <p class="soft">{left ? leftText(left, minutesToday(studies.learning, work)) : doneText()}</p>
        )}
        {missed.length > 0 && (
          <div>
            <h3>{t({ message: 'Worth another look', comment: 'Above the words that were missed' })}</h3>
            <EntryList rows={missed.map((entry) => ({ entries: [entry] }))} />
          </div>
        )}
        <div class="round-end-buttons">
          {left + work.further.length > 0 && (
            <button
              type="button"
              class={kindOf(left > 0)}
              onClick={() => replaceRoute(studyLink(scope, player), { draft: { wantsMore: !left } satisfies Wish })}
            >
              {left ? t`Next round` : t`Study more`}
            </button>
          )}
          {game && (
            <button
              type="button"
              class="button"
              onClick={() => void startGame({ game: openCardsGame, ...game, people: [players.get(player)!] })}
            >
              <Icon name="play" />
              {t`Play with today’s words`}
            </button>
          )}
          <a class={kindOf(!left)} href={back.href}>
            {back.label}
          </a>
        </div>
      </section>
    </div>
  );
}
