import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { countText, type Deck } from '../../../decks/deck.ts';
import { distinctName } from '../../../decks/distinct-name.ts';
import { languagesOf } from '../../../decks/editing.ts';
import { tidy } from '../../../decks/entry.ts';
import { sourceOf } from '../../../decks/lists/file.ts';
import { type Arrangement, holdsSwapped, isEarlierCopy } from '../../../decks/lists/import.ts';
import type { Choices, List } from '../../../decks/lists/read.ts';
import { resolveDeck, resolveOwnDecks } from '../../../decks/resolve.ts';
import { holdUpdates } from '../../../device/offline.ts';
import { MOST_ENTRIES } from '../../../storage/deck-formats.ts';
import { newId } from '../../../storage/ids.ts';
import { decks } from '../../../storage/shelves.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Guarded } from '../../lock/guard.tsx';
import { Page } from '../../Page.tsx';
import { passOn, useIncomingFiles } from '../../passing-files.ts';
import { nameProblem } from '../../parts/name-problem.ts';
import { usePicking } from '../../parts/use-picking.ts';
import { linkTo, replaceRoute, route } from '../../route.ts';
import { Guesses } from './Guesses.tsx';
import { LeftOutRows } from './LeftOutRows.tsx';
import { keepTyped, type ListDraft, recallTyped, type Typed } from './list-draft.ts';
import { ListInput } from './ListInput.tsx';
import { Preview } from './Preview.tsx';
import { ReadingChoices } from './ReadingChoices.tsx';
import { refusalText } from './refusals.ts';
import { saveList } from './save-list.ts';
import { questionText } from './SeparatorChoice.tsx';
import { SideLanguages } from './SideLanguages.tsx';
import { useList } from './use-list.ts';
import './words.css';

/** A longer file stays out of the box, which would take seconds to lay it out. */
const LONGEST_IN_BOX = 20_000;

/** For a deck that nobody names: the list's title, or its file's name. */
function suggestName({ source }: ListDraft, list?: List): string {
  const others = decks.all.map(({ name }) => name);
  const hints = [list?.title, source.name?.replace(/\.\w+$/, ''), t`My words`];
  return hints.map((hint) => distinctName(tidy(hint ?? ''), others)).find((name) => !nameProblem(name))!;
}

/** What was chosen, else what the list says, else what the deck that it joins has. */
function arrange(draft: ListDraft, list: List, into?: Deck): Required<Arrangement> {
  const isSwapped = draft.isSwapped ?? (!!into && holdsSwapped(into, list.entries));
  const decks = languagesOf(into?.entries ?? []);
  const languageOf = (side: number): string | undefined =>
    draft.languages?.[side] ?? list.languages[side] ?? decks[isSwapped ? 1 - side : side];
  return { isSwapped, languages: [0, 1].map((side) => languageOf(side) || undefined) };
}

function problemWith({ entries, layouts }: List): string | undefined {
  if (entries.length > MOST_ENTRIES) return refusalText('tooMany');
  if (layouts.length && !entries.length) return t`No row has two sides. Put a tab, a semicolon or a dash between them.`;
  return undefined;
}

async function findEarlierCopy(list?: List): Promise<Deck | undefined> {
  if (!list?.entries.some(({ id }) => id)) return undefined;
  return (await resolveOwnDecks()).find((deck) => isEarlierCopy(deck, list.entries));
}

/** Whoever came from printing a game's cards goes on with that. */
function placeOfNew(deck: string): string {
  const game = route.peek().query.get('print');
  return game ? linkTo('print', { game, with: deck }) : linkTo('decks', { deck });
}

/** Makes a deck from a list, or adds the list to the deck `before`. */
function ListScreen({ before }: { before?: Deck }): VNode {
  const [typed, setTyped] = useState(() => recallTyped(before?.id));
  const [picked, setPicked] = useState<ListDraft>();
  const [problem, setProblem] = useState<string>();
  const [saving, setSaving] = useState<{ share?: number; isStoring?: boolean }>();
  const [chosenToUpdate, setChosenToUpdate] = useState<boolean>();
  const stopper = useRef<AbortController | undefined>(undefined);
  useLayoutEffect(holdUpdates, []);
  useLayoutEffect(() => () => stopper.current?.abort(), []);
  useLayoutEffect(() => keepTyped(before?.id, typed), [typed]);
  const picking = usePicking(() => void save());
  const pick = (file?: File): void => picking.pick(() => open(file));
  useIncomingFiles('list', ([file]) => pick(file));

  const draft = picked ?? typed;
  const { reader, shown, isCurrent, share } = useList(draft);
  const list = shown && 'value' in shown.answer && shown.answer.value.layouts.length ? shown.answer.value : undefined;
  const refusal = isCurrent && 'refusal' in shown!.answer ? shown!.answer.refusal : undefined;
  const earlier = useLoaded(() => findEarlierCopy(before ? undefined : list), [list]);
  const updates = chosenToUpdate ?? !tidy(typed.deckName);
  const into = before ?? (updates ? earlier : undefined);
  const arrangement = useMemo(() => list && arrange(draft, list, into), [list, draft.isSwapped, draft.languages, into]);

  // A file that is refused gives way to what had been typed.
  useLayoutEffect(() => {
    if (!refusal) return;
    if (refusal !== 'stopped') setProblem(refusalText(refusal, draft.source.name));
    setPicked(undefined);
  }, [refusal, shown]);

  function type(next: (now: Typed) => Typed): void {
    setTyped(next);
    setProblem(undefined);
  }

  function change(part: Partial<Omit<ListDraft, 'source'>>): void {
    setProblem(undefined);
    if (picked) setPicked({ ...picked, ...part });
    else type((now) => ({ ...now, ...part }));
  }

  /** What was chosen for one list says nothing about another. */
  function changeText(source: Typed['source'], isAnother: boolean): void {
    setPicked(undefined);
    if (isAnother) type(({ deckName }) => ({ deckName, source, choices: {} }));
    else type((now) => ({ ...now, source: { ...now.source, ...source } }));
  }

  async function open(file?: File): Promise<boolean> {
    if (stopper.current || (file && (await passOn(file, 'list')))) return false;
    const source = file && (await sourceOf(file));
    if (source && 'refusal' in source) {
      setProblem(refusalText(source.refusal, file.name));
      return false;
    }
    if (picked && !isCurrent) reader.stop();
    setProblem(undefined);
    if (source && 'text' in source && source.text.length <= LONGEST_IN_BOX) changeText(source, true);
    else setPicked(source && { source, choices: {} });
    return true;
  }

  /** Gives the problem, if there is one. */
  async function store(signal: AbortSignal): Promise<string | undefined> {
    const { source, choices } = draft;
    const answer = isCurrent && !refusal ? shown!.answer : await reader.read(source, choices);
    if ('refusal' in answer) return answer.refusal === 'stopped' ? undefined : refusalText(answer.refusal, source.name);
    const read = answer.value;
    const target = before ?? (updates ? await findEarlierCopy(read) : undefined);
    const name = target?.name ?? (tidy(typed.deckName) || suggestName(draft, read));
    const fault = problemWith(read) || (read.question && questionText()) || (!target && nameProblem(name));
    if (fault) return fault;

    const deck = (target && (await resolveDeck(target.id))) ?? { id: newId(), name, entries: [] };
    const how = { ...arrange(draft, read, target), reader, source, signal, onProgress: setSaving };
    const outcome = await saveList(deck, read.entries, how);
    if (outcome === 'tooMany') return refusalText('tooMany');
    if (outcome === 'noRoom') return t`The device is too full for this deck. Make room, and try again.`;
    if (typeof outcome === 'object') {
      change({ choices: { ...choices, broken: [...(choices.broken ?? []), ...outcome.broken] } });
      return t`Some pictures or sounds are damaged, so nothing was saved. Save again to go on without them.`;
    }
    if (outcome === 'saved') keepTyped(before?.id, picked && { ...typed, deckName: '' });
    if (!signal.aborted)
      replaceRoute(read.entries.length && !before ? placeOfNew(deck.id) : linkTo('decks', { edit: deck.id }));
    return undefined;
  }

  async function save(): Promise<void> {
    if (stopper.current) return;
    stopper.current = new AbortController();
    setSaving({});
    const fault = await store(stopper.current.signal);
    // After a save the button stays busy until the next screen is there, so that a second tap makes no second deck.
    if (!fault && !stopper.current.signal.aborted) return;
    stopper.current = undefined;
    setSaving(undefined);
    setProblem(fault);
  }

  function stop(): void {
    stopper.current?.abort();
    reader.stop();
  }

  const choose = (choices: Choices): void => change({ choices });
  const progress = saving ?? (picked && !isCurrent ? { share } : undefined);
  const alert = problem ?? (list && problemWith(list));
  const isSwapped = !!arrangement?.isSwapped;
  return (
    <Page title={before?.name ?? t`New word deck`} class="decks list-screen">
      <div class="with-aside leads" inert={!!saving}>
        <div class="section panel">
          {!before && (
            <label class="labelled">
              <span class="row-title">{t`Deck name`}</span>
              <input
                class="field"
                dir="auto"
                autocomplete="off"
                placeholder={into?.name ?? suggestName(draft, list)}
                value={typed.deckName}
                onInput={({ currentTarget }) => type((now) => ({ ...now, deckName: currentTarget.value }))}
              />
            </label>
          )}
          <ListInput
            text={typed.source.text}
            file={picked?.source.name}
            onText={(text, isAnother) => changeText({ text }, isAnother)}
            onFile={pick}
            onProblem={setProblem}
          />
          {earlier && (
            <Switch
              label={t`Update “${{ name: earlier.name }}”`}
              hint={t`It holds an earlier copy. Its pairs keep their progress.`}
              on={updates}
              onChange={setChosenToUpdate}
            />
          )}
        </div>
        <div class="deck-column">
          {list?.layouts.some(({ isSpelling }) => isSpelling) && (
            <b>{t`This is a spelling list: both sides are the word.`}</b>
          )}
          {list && <ReadingChoices {...{ list, isSwapped }} choices={draft.choices} onChange={choose} />}
          {list?.entries.length ? (
            <Preview {...{ list, reader, ...arrangement! }} source={shown!.source} />
          ) : (
            <p class="empty-felt">{t`Your pairs will appear here as cards.`}</p>
          )}
        </div>
        {list && (
          <div class="section panel">
            {list.leftOut.length > 0 && <LeftOutRows rows={list.leftOut} />}
            <Guesses list={list} choices={draft.choices} onChange={choose} />
            <SideLanguages
              languages={isSwapped ? arrangement.languages.toReversed() : [...arrangement!.languages]}
              onChange={(side, tag = '') =>
                change({ languages: { ...draft.languages, [isSwapped ? 1 - side : side]: tag } })
              }
              onSwap={() => change({ isSwapped: !isSwapped })}
            />
          </div>
        )}
      </div>
      <footer class="in-view">
        {alert && (
          <p class="problem" role="alert">
            {alert}
          </p>
        )}
        {progress && (
          <div class="list-progress">
            <progress value={progress.share} aria-label={t`One moment…`} />
            <button type="button" class="button" disabled={saving?.isStoring} onClick={stop}>
              {t`Stop`}
            </button>
          </div>
        )}
        <p class="list-count" role="status">
          {!!list?.entries.length && <b>{countText(list.entries.length)}</b>}{' '}
          {!!list?.leftOut.length && (
            <small>{plural(list.leftOut.length, { one: '# row left out', other: '# rows left out' })}</small>
          )}
        </p>
        <button type="button" class="button honey big" aria-busy={!!saving || picking.isWaiting} onClick={picking.save}>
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
