import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { matchAfter } from '../../session/match.ts';
import { readStanding, type Standing } from '../../storage/boards.ts';
import type { Result } from '../../storage/formats.ts';
import { readResults } from '../../storage/results.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Confetti } from '../../ui/Confetti.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { RoundButton } from '../../ui/Icon.tsx';
import { replaceRoute } from '../route.ts';
import { useStored } from '../use-stored.ts';
import './end-dialog.css';
import { EndButtons } from './EndButtons.tsx';
import { EndFigures } from './EndFigures.tsx';
import { type Ending, finishersOf, titleFor } from './ending.ts';
import { EndSeats, MatchScore } from './EndSeats.tsx';
import { gainTexts, StandingLine } from './Standing.tsx';
import { TipNote } from './TipNote.tsx';

async function readRecord(id = ''): Promise<{ result?: Result; standings?: (Standing | undefined)[] }> {
  const [result] = await readResults([id]);
  const standings = result?.players.map((player, seat) => (player ? readStanding({ result, seat }) : undefined));
  return { result, standings: await Promise.all(standings ?? []) };
}

export function EndDialog(ending: Ending): VNode {
  const { game, kit, session, scores, seats, faces, showClock, isFresh, onLook } = ending;
  const { save } = session;
  const summaryId = useId();
  const { result, standings } = useStored(() => readRecord(save.result)) ?? {};
  const finishers = finishersOf(save, seats, scores);
  const winners = finishers.filter(({ score }) => score.won);
  // The figures are those of the person here who did best.
  const lead = finishers.find(({ who, seat }) => !who.bot && seat !== undefined)!;
  const hasSides = finishers.length > 1 && !save.setup.team;
  const match = save.match && matchAfter(save, scores);
  const isBest = gainTexts(game, standings?.[lead.seat!], showClock).length > 0;
  const standing = (seat: number): VNode => <StandingLine {...ending} seat={seat} standing={standings?.[seat]} />;

  return (
    <Dialog
      title={titleFor(finishers, !!save.setup.team, isBest)}
      class={`end-dialog${isFresh ? ' fresh' : ''}${kit.Ending || (hasSides && seats.length > 2) ? ' long' : ''}`}
      describedBy={summaryId}
      onClose={() => replaceRoute('#/')}
      backdrop={isFresh && lead.score.won && <Confetti />}
    >
      <div class="end-winners">
        {winners.map(({ who }) => (
          <Avatar of={who} />
        ))}
      </div>
      {/* The focus lands here, so that one press of Enter too many starts nothing. */}
      <div class="end-summary" id={summaryId} tabIndex={-1} autofocus>
        <EndFigures
          {...ending}
          lead={lead}
          isShared={hasSides && winners.filter(({ who }) => !who.bot).length > 1 && seats.length > 1}
        />
        {hasSides ? <EndSeats {...ending} finishers={finishers} standing={standing} /> : standing(lead.seat!)}
        {match && <MatchScore seats={seats} wins={match.wins} />}
      </div>
      {kit.Ending && (
        <div class="end-extra">
          <kit.Ending state={session.state} setup={save.setup} seats={seats} faces={faces} />
        </div>
      )}
      <EndButtons {...ending} result={result} />
      <RoundButton icon="eye" label={t`Look at the table`} onClick={onLook} />
      {kit.tip && <TipNote {...ending} />}
    </Dialog>
  );
}
