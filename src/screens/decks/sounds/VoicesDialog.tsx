import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deck, DeckEntry } from '../../../decks/deck.ts';
import { isSoundAlone } from '../../../decks/entry.ts';
import { loadPlainFaces } from '../../../decks/faces.ts';
import { setSound } from '../../../decks/sounds.ts';
import { type Side, sideOf } from '../../../pictures/pictures.ts';
import type { Media } from '../../../storage/media.ts';
import { wordsOf } from '../../../storage/sides.ts';
import { FaceTile } from '../../../ui/CardFace.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { RoundButton } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { announce } from '../../announce.ts';
import { MicrophoneIcon } from './MicrophoneIcon.tsx';
import { noRoomForSounds } from '../../deck-parts/sound-problem.ts';
import { SoundField } from './SoundField.tsx';
import { isTakingSound } from './use-recorder.ts';

const voicesText = (): string => t({ message: 'Add voices', comment: 'Record a sound for one card after another' });

const firstSilent = ({ entries }: Deck, side: Side): number =>
  Math.max(
    0,
    entries.findIndex(({ sides }) => !sides[side].sound),
  );

interface VoicesDialogProps {
  deck: Deck;
  /** The one card whose Record was pressed. Without it, the dialog goes through the deck. */
  only?: DeckEntry;
  onClose(): void;
}

export function VoicesDialog({ deck, only, onClose }: VoicesDialogProps): VNode | null {
  const entries = only ? deck.entries.filter(({ id }) => id === only.id) : deck.entries;
  const [side, setSide] = useState<Side>(0);
  const [wanted, setWanted] = useState(() => firstSilent(deck, side));
  /** Not stored yet. With no `take`, the sound is to go. */
  const [change, setChange] = useState<{ take?: Media }>();
  const [problem, setProblem] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  const place = Math.min(wanted, entries.length - 1);
  const entry = entries[place];
  const [face] = useLoaded(() => loadPlainFaces({ ...deck, entries: entry ? [entry] : [] }), [entry?.id]) ?? [];
  if (!entry) return null;
  const [have, need] = [place + 1, entries.length];
  const isBusy = isTakingSound.value || isSaving;

  function show(next: number): void {
    setWanted(next);
    setChange(undefined);
    setProblem(undefined);
    announce(wordsOf(entries[next]!.sides[side]));
  }

  /** Moving on keeps what was recorded. */
  async function keepAnd(goOn: () => void): Promise<void> {
    const { take } = change ?? {};
    const isBlank = change && !take && isSoundAlone(entry!.sides[side]);
    if (isBlank) return setProblem(t`This side is only a sound, so it cannot do without one.`);
    setSaving(true);
    try {
      if (change) await setSound(deck, entry!, side, take);
      goOn();
    } catch {
      setProblem(noRoomForSounds());
    }
    setSaving(false);
  }

  function turnTo(other: Side): void {
    setSide(other);
    setChange(undefined);
  }

  const goTo = (next: number): void => void keepAnd(next < need ? () => show(next) : onClose);
  return (
    <Dialog
      title={only ? wordsOf(entry.sides[0]) : voicesText()}
      class="voices-dialog"
      hasCloseButton
      onClose={onClose}
    >
      <div class="voices-card">
        {!only && (
          <RoundButton
            icon="left"
            label={t`Previous card`}
            disabled={isBusy || !place}
            onClick={() => goTo(place - 1)}
          />
        )}
        <div>{face && <FaceTile face={{ ...sideOf(face, side), showsName: !only }} isNamed />}</div>
        {!only && (
          <RoundButton icon="right" label={t`Next`} disabled={isBusy || have === need} onClick={() => goTo(have)} />
        )}
        {!only && <p class="soft">{t`${have} of ${need}`}</p>}
      </div>
      <div class="voices-tools">
        {!deck.isPictures && (
          <fieldset disabled={isBusy}>
            <Choice<Side>
              title={voicesText()}
              hideTitle
              look="pills"
              options={[
                { value: 0, label: t`First side` },
                { value: 1, label: t`Second side` },
              ]}
              value={side}
              onChange={(other) => void keepAnd(() => turnTo(other))}
            />
          </fieldset>
        )}
        <SoundField
          about={`${entry.id}/${side}`}
          sound={change ? change.take?.blob : entry.sides[side].sound}
          startsAtOnce={!!only}
          leads={!change}
          onChange={(take) => (setChange({ take }), setProblem(undefined))}
        />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button
          type="button"
          class={change ? 'button honey' : 'button'}
          aria-disabled={isBusy || !change}
          onClick={() => change && !isBusy && goTo(have)}
        >
          {t`Save`}
        </button>
      </div>
    </Dialog>
  );
}

/** The quick way through a deck, card after card. */
export function VoicesButton({ deck }: { deck: Deck }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (!deck.entries.length) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <MicrophoneIcon />
        {voicesText()}
      </button>
      {isOpen && <VoicesDialog deck={deck} onClose={() => setOpen(false)} />}
    </>
  );
}
