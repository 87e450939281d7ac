import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { onPaper } from '../../../decks/cards.ts';
import { countText, type DeckEntry } from '../../../decks/deck.ts';
import { loadPlainFaces } from '../../../decks/faces.ts';
import { resolveDeck } from '../../../decks/resolve.ts';
import { gamesSuitedBy } from '../../../decks/suited.ts';
import type { Game, Paper } from '../../../games/kit.ts';
import { shuffled } from '../../../games/random.ts';
import { dotted } from '../../../language/format.ts';
import { language } from '../../../language/language.ts';
import type { Face } from '../../../pictures/pictures.ts';
import type { Plan } from '../../../storage/study-formats.ts';
import { type Course, courseOf, isSpelling, sidesOf } from '../../../study/course.ts';
import { openCardsGame } from '../../../study/from-games.ts';
import { readCourse } from '../../../study/read.ts';
import { Choice, Switch } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Page } from '../../Page.tsx';
import { playerAsked } from '../../people/asked.ts';
import { CardGrid } from '../../print/CardGrid.tsx';
import { FormatChoice } from '../../print/FormatChoice.tsx';
import { Summary } from '../../print/Summary.tsx';
import type { Leaf } from '../../print/leaves.tsx';
import { NoSoundNote } from '../../print/NoSoundNote.tsx';
import { paginate } from '../../print/pages.ts';
import '../../print/print.css';
import { type Format, Sheets, usualFormat } from '../../print/Sheets.tsx';
import { linkTo, type Route } from '../../route.ts';
import { DirectionChoice, PartChoice } from '../choices.tsx';
import { NoDeck } from '../NoDeck.tsx';
import { faceFor } from '../scene.ts';
import { testPages } from './test-pages.ts';
import { TestSheet } from './TestSheet.tsx';

/** Of a larger deck, this many are chosen at first: laying out more pages takes seconds. */
const CHOSEN_AT_FIRST = 200;
const PREVIEWED = 4;

type Faces = Map<DeckEntry, Face>;

function leavesOfTest({ deck, entries, side }: Course, faces: Faces, isShuffled: boolean): Leaf[] {
  const pairs = (isShuffled ? shuffled(entries, deck.id) : entries).map((entry) => {
    const [face, { cue, answer }] = [faces.get(entry)!, sidesOf(deck, entry, side)];
    return { cue: isSpelling(entry) ? undefined : faceFor(face, entry, cue), answer: faceFor(face, entry, answer) };
  });
  return [false, true].flatMap((hasAnswers) =>
    testPages(pairs).map((rows, page) => ({
      heading: [deck.name],
      isCopy: page >= PREVIEWED / 2,
      content: <TestSheet {...{ rows, hasAnswers }} title={hasAnswers ? t`Answer sheet` : t`Vocabulary test`} />,
    })),
  );
}

function leavesOfCards({ deck, entries }: Course, faces: Faces, paper: Paper): Leaf[] {
  const piles = paper.piles(
    String(entries.length),
    entries.map((entry) => faces.get(entry)!),
  );
  return piles.flatMap(paginate).map((page, place) => ({
    heading: [deck.name, t`Cut along the lines.`],
    isCopy: place >= PREVIEWED,
    content: <CardGrid page={page} />,
  }));
}

const cardsFor = (game: Game): string => t`Cards for ${{ game: game.name() }}`;

interface DeckPaperProps {
  first: Course;
  faces: Faces;
  paper: Paper;
  /** The other games that the deck suits, which have cards of their own. */
  games: Game[];
}

function DeckPaper({ first, faces, paper, games }: DeckPaperProps): VNode {
  const { deck } = first;
  const [plan, setPlan] = useState<Plan>({
    side: first.side,
    part: first.plan.part ?? (deck.entries.length > CHOSEN_AT_FIRST ? [1, CHOSEN_AT_FIRST] : undefined),
  });
  const [isTest, setIsTest] = useState(!deck.isPictures);
  const [isShuffled, setIsShuffled] = useState(false);
  const [format, setFormat] = useState<Format>(usualFormat);
  const chosen = useMemo(() => courseOf(deck, plan, language.peek()), [deck, plan]);
  const course = useMemo(
    () => ({ ...chosen, entries: onPaper({ ...deck, entries: chosen.entries }).entries }),
    [chosen],
  );
  const leaves = useMemo(
    () => (isTest ? leavesOfTest(course, faces, isShuffled) : leavesOfCards(course, faces, paper)),
    [course, isTest, isShuffled, language.value],
  );
  const pages = leaves.length;
  return (
    <Page title={deck.name} class="print">
      <div class="print-panels">
        <div class="section panel">
          <Choice
            title={t`Print`}
            hideTitle
            look="pills"
            value={isTest}
            onChange={setIsTest}
            options={[
              ...(deck.isPictures ? [] : [{ value: true, label: t`Vocabulary test` }]),
              { value: false, label: cardsFor(openCardsGame) },
            ]}
          >
            {games.map((game) => (
              <a class="option" href={linkTo('print', { game: game.id, with: deck.id })}>
                {cardsFor(game)}
                <Icon name="right" />
              </a>
            ))}
          </Choice>
          {course.entries.length < chosen.entries.length && <NoSoundNote />}
          <PartChoice deck={deck} part={plan.part} onChange={(part) => setPlan({ ...plan, part })} />
          {isTest && <DirectionChoice deck={deck} side={course.side} onChange={(side) => setPlan({ ...plan, side })} />}
          {isTest && <Switch label={t`In shuffled order`} on={isShuffled} onChange={setIsShuffled} />}
          <FormatChoice format={format} onChange={setFormat} />
        </div>
        <div class="print-desk">
          <Summary
            text={dotted(countText(course.entries.length), plural(pages, { one: '# page', other: '# pages' }))}
            isReady
          />
          <Sheets leaves={leaves} format={format} />
        </div>
      </div>
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  const deck = await resolveDeck(query.get('deck') ?? '');
  if (!deck?.entries.length) return <NoDeck />;
  const [first, faces, kit, suited] = await Promise.all([
    readCourse(playerAsked(query), deck),
    loadPlainFaces(deck),
    openCardsGame.load(),
    gamesSuitedBy(deck),
  ]);
  const byEntry = new Map(deck.entries.map((entry, place) => [entry, faces[place]!]));
  return (
    <DeckPaper
      key={deck.id}
      first={first}
      faces={byEntry}
      games={suited.filter((game) => game !== openCardsGame)}
      paper={(await kit.loadPaper!()) as Paper}
    />
  );
}
