import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { distinctName } from '../../../decks/distinct-name.ts';
import { freshEntries, withLanguages } from '../../../decks/editing.ts';
import { tidy } from '../../../decks/entry.ts';
import { type Reading, readList } from '../../../decks/lists/read.ts';
import { holdUpdates } from '../../../device/offline.ts';
import { newId } from '../../../storage/ids.ts';
import { MOST_ENTRIES } from '../../../storage/deck-formats.ts';
import { decks } from '../../../storage/shelves.ts';
import { Guarded } from '../../lock/guard.tsx';
import { Page } from '../../Page.tsx';
import { nameProblem } from '../../players/name-problem.ts';
import { linkTo, replaceRoute } from '../../route.ts';
import { saveEntries } from '../../../decks/commands.ts';
import { countText, type Deck } from '../../../decks/deck.ts';
import { resolveDeck } from '../../../decks/resolve.ts';
import { ListInput } from './ListInput.tsx';
import { Preview } from './Preview.tsx';
import { ReadingChoices } from './ReadingChoices.tsx';
import { refusalText } from './refusals.ts';
import { SideLanguages } from './SideLanguages.tsx';
import './words.css';

/** For a deck that nobody names: the list's title, or its file's name. */
function suggestName(...hints: (string | undefined)[]): string {
  const others = decks.all.map(({ name }) => name);
  const names = [...hints, t`My words`].map((hint) => distinctName(tidy(hint ?? ''), others));
  return names.find((name) => !nameProblem(name))!;
}

/** Makes a deck from a list, or adds the list to the deck `before`. */
function ListScreen({ before }: { before?: Deck }): VNode {
  const [text, setText] = useState('');
  const [file, setFile] = useState<string>();
  const [typedName, setTypedName] = useState('');
  const [chosen, setChosen] = useState<Partial<Reading>>({});
  // By column, so that a language follows its words when the sides are swapped.
  const [chosenLanguages, setChosenLanguages] = useState<Record<number, string | undefined>>({});
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(holdUpdates, []);

  // A second tap on Save stores the same deck.
  const [id] = useState(() => before?.id ?? newId());
  const read = useMemo(() => readList(text, chosen), [text, chosen]);
  const list = 'refusal' in read ? undefined : read;
  const languages = (list?.columns ?? []).map(
    (column, side) =>
      ({ [column]: before?.entries[0]?.sides[side]!.lang, ...list!.languages, ...chosenLanguages })[column],
  );
  const entries = useMemo(() => withLanguages(list?.entries ?? [], languages), [list, ...languages]);
  const preview = useMemo(() => <Preview entries={entries} leftOut={list?.leftOut ?? []} />, [entries]);
  const suggested = suggestName(list?.title, file?.replace(/\.\w+$/, ''));
  const noPairs = t`No row has two sides. Put a tab, a semicolon or a dash between them.`;
  const listProblem = 'refusal' in read ? refusalText(read.refusal) : text.trim() && !entries.length && noPairs;

  function changeText(next: string, from?: string): void {
    setText(next);
    setProblem(undefined);
    if (!from && next) return;
    // What was chosen for one list says nothing about the next.
    setFile(from);
    setChosen({});
    setChosenLanguages({});
  }

  async function save(): Promise<void> {
    const name = before?.name ?? (tidy(typedName) || suggested);
    const deck = (await resolveDeck(id)) ?? { id, name, entries: [] };
    const added = before ? freshEntries(deck.entries, entries) : entries;
    const count = (before ? deck.entries.length : 0) + added.length;
    const fault = listProblem || nameProblem(name) || (count > MOST_ENTRIES && refusalText('tooMany'));
    if (fault) return setProblem(fault);
    await saveEntries(deck, added);
    replaceRoute(linkTo('decks', count && !before ? { deck: id } : { edit: id }));
  }

  return (
    <Page title={before?.name ?? t`New word deck`} class="decks list-screen">
      <div class="with-aside leads">
        <div class="section panel">
          {!before && (
            <label class="labelled">
              <span class="row-title">{t`Deck name`}</span>
              <input
                class="field"
                dir="auto"
                autocomplete="off"
                placeholder={suggested}
                value={typedName}
                onInput={({ currentTarget }) => (setTypedName(currentTarget.value), setProblem(undefined))}
              />
            </label>
          )}
          <ListInput text={text} onText={changeText} onProblem={setProblem} />
        </div>
        {preview}
        {list && text.trim() && (
          <div class="section panel">
            <SideLanguages
              languages={languages}
              onChange={(side, tag) => setChosenLanguages({ ...chosenLanguages, [list.columns[side]!]: tag })}
              onSwap={() => setChosen({ ...chosen, columns: [list.columns[1], list.columns[0]] })}
            />
            <ReadingChoices list={list} onChange={(part) => setChosen({ ...chosen, ...part })} />
          </div>
        )}
      </div>
      <footer>
        {(problem || listProblem) && (
          <p class="problem" role="alert">
            {problem || listProblem}
          </p>
        )}
        <b role="status">{entries.length > 0 && countText(entries.length)}</b>
        <button type="button" class="button honey big" onClick={save}>
          {t`Save deck`}
        </button>
      </footer>
    </Page>
  );
}

export async function openList(to: string | null): Promise<VNode | undefined> {
  const before = to ? await resolveDeck(to) : undefined;
  if (to && (!before?.isOwn || before.isPictures)) return undefined;
  return (
    <Guarded key={`list/${to}`}>
      <ListScreen before={before} />
    </Guarded>
  );
}
