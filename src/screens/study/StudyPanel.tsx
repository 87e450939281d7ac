import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DeckEntry } from '../../decks/deck.ts';
import { dateText, decimalText, dotted } from '../../language/format.ts';
import { noonOf } from '../../storage/days.ts';
import { agendaOf } from '../../study/agenda.ts';
import { partWithin, type Stage, stageOf, STAGES, standingOf } from '../../study/course.ts';
import { today } from '../../study/days.ts';
import { minutesToday, type Outlook, outlookOf } from '../../study/forecast.ts';
import { mixUpsOf } from '../../study/mix-ups.ts';
import { changePlan } from '../../study/plans.ts';
import type { DeckStudy } from '../../study/read.ts';
import { PlayerChoice } from '../people/PlayerChoice.tsx';
import { pushRoute } from '../route.ts';
import { wakeVoices } from '../voices.ts';
import { EntryList } from './EntryList.tsx';
import { learnerOf } from '../../commands/seats.ts';
import { PlanChoices } from './PlanChoices.tsx';
import './study-panel.css';
import { doneText, leftText, minutesText, stageName, studyLink, studyText } from './words.ts';

const MIX_UPS_SHOWN = 5;

/** A new entry needs no mark. */
export function StageMark({
  study: { learning, course },
  entry,
}: {
  study: DeckStudy;
  entry: DeckEntry;
}): VNode | null {
  const stage = stageOf(standingOf(learning, course, entry));
  return stage === 'new' ? null : <small class={`stage ${stage}`}>{stageName(stage)}</small>;
}

function Counts({ counts, due }: { counts: Record<Stage, number>; due: number }): VNode {
  return (
    <>
      <div class="stage-bar">
        {STAGES.map((stage) => (
          <i class={stage} style={{ flexGrow: counts[stage] }} />
        ))}
      </div>
      <ul class="stage-counts">
        {STAGES.map((stage) => (
          <li>
            <b data-testid={stage}>{decimalText(counts[stage], 0)}</b>{' '}
            <span class={`stage ${stage}`}>{stageName(stage)}</span>
          </li>
        ))}
        <li>
          <b data-testid="due">{decimalText(due, 0)}</b>{' '}
          {t({ message: 'Due', context: 'study', comment: 'Pairs of a deck that it is time to repeat' })}
        </li>
      </ul>
    </>
  );
}

function outlookText({ days, minutesADay, reach }: Outlook, day: string): string {
  if (!days) return t`The test is today. Good luck!`;
  const [date, minutes] = [dateText(noonOf(day)), minutesText(minutesADay)];
  const verdict = {
    within: t({ message: 'That is within reach.', comment: 'Learning the words before the test' }),
    tooMuch: t`That is a lot. Try a smaller part of the deck.`,
    tooSoon: t`That is too soon to recall every word on two days, but each round helps.`,
  }[reach];
  return minutesADay ? `${t`Test on ${date}: ${minutes} a day.`} ${verdict}` : verdict;
}

export function StudyPanel({ study, onPlayer }: { study: DeckStudy; onPlayer(id: string): void }): VNode {
  const { player, learning, course, isWaiting } = study;
  const { deck, plan } = course;
  const { agenda, outlook, mixUps } = useMemo(() => {
    const agenda = agendaOf(learning, course, today());
    const mixUps = mixUpsOf(learning, course).slice(0, MIX_UPS_SHOWN);
    return { agenda, mixUps, outlook: outlookOf(learning, course, agenda, today()) };
  }, [study]);
  const left = agenda.due.length + agenda.fresh.length;
  const part = partWithin(deck, plan.part);

  function begin(): void {
    wakeVoices();
    pushRoute(studyLink(deck.id, learnerOf(player)));
  }

  return (
    <div class="section panel study">
      <PlayerChoice player={player ?? ''} onChange={onPlayer} />
      {part && <h2>{dotted(t`Part of the deck`, part.join('–'))}</h2>}
      <Counts counts={agenda.counts} due={agenda.due.length} />
      <div role="status">
        {isWaiting && <p>{t`Your round is waiting.`}</p>}
        <p>{left ? leftText(left, minutesToday(learning, agenda)) : !isWaiting && doneText()}</p>
        {outlook && (
          <p class={outlook.reach === 'within' ? undefined : 'problem'}>{outlookText(outlook, plan.test!.day)}</p>
        )}
      </div>
      <button type="button" class="button honey big" onClick={begin}>
        {studyText()}
      </button>
      <PlanChoices
        course={course}
        onChange={(change) => void changePlan(player ?? learnerOf(player), deck.id, change)}
      />
      {mixUps.length > 0 && (
        <>
          <h2>{t({ message: 'Mixed up', comment: 'Above pairs that a player took for each other' })}</h2>
          <EntryList rows={mixUps.map(({ entries, times }) => ({ entries, figure: `${decimalText(times, 0)}×` }))} />
        </>
      )}
    </div>
  );
}
