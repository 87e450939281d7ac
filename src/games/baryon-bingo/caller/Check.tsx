import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { type Baryon, BARYONS } from '../baryons.ts';
import { BaryonCard } from '../drawings/BaryonCard.tsx';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { flavourName, quarkName } from '../names.ts';
import { type Colour, COLOURS, type Colours, NO_COLOURS, type Quark } from '../quarks.ts';
import './check.css';
import { Showcase } from './Showcase.tsx';
import { judge, type Verdict } from './verdict.ts';

interface CheckProps {
  called: readonly Quark[];
  onClose(): void;
}

export function checkTitle(): string {
  return t`Check a baryon`;
}

function verdictText(verdict: Verdict): string {
  if (verdict.is === 'not-called') return t`There has been no call of ${{ quark: quarkName(verdict.quark) }}.`;
  return {
    unfinished: t`Tap the three quarks on the card.`,
    'same-colour': t`A baryon needs one quark of each colour.`,
    right: t`All three were called. Baryon Bingo!`,
  }[verdict.is];
}

function QuarkChoices(props: { baryon: Baryon; colours: Colours; onChange(colours: Colours): void }): VNode {
  const { baryon, colours, onChange } = props;
  return (
    <div>
      {baryon.flavours.map((flavour, slot) => (
        <Choice<Colour | undefined>
          key={slot}
          title={flavourName(flavour)}
          hideTitle
          look="pictures"
          options={COLOURS.map((colour) => ({
            value: colour,
            label: quarkName({ colour, flavour }),
            picture: <QuarkCoin colour={colour} flavour={flavour} />,
          }))}
          value={colours[slot]}
          onChange={(colour) => onChange(colours.with(slot, colour))}
        />
      ))}
    </div>
  );
}

function CheckQuarks({ baryon, called, onBack, onClose }: CheckProps & { baryon: Baryon; onBack(): void }): VNode {
  const [colours, setColours] = useState(NO_COLOURS);
  const [isAnswered, setAnswered] = useState(false);
  const verdict = judge(baryon, colours, called);
  const isRight = verdict.is === 'right';
  return (
    <Dialog title={checkTitle()} class={isRight ? 'projected is-right' : 'check'} hasCloseButton onClose={onClose}>
      <div class="check-quarks">
        <BaryonCard baryon={baryon} colours={colours} />
        <QuarkChoices baryon={baryon} colours={colours} onChange={setColours} />
        <p class={verdict.is} role="status">
          {verdict.is !== 'unfinished' && <Icon name={isRight ? 'check' : 'close'} />}
          {verdictText(verdict)}
        </p>
      </div>
      {isRight && <Showcase {...{ baryon, colours, isAnswered }} onAnswer={() => setAnswered(true)} />}
      <div class="buttons">
        <button type="button" class="button" onClick={onBack}>
          {t`Another card`}
        </button>
        <button type="button" class={isRight && !isAnswered ? 'button' : 'button honey'} onClick={onClose}>
          {t`Carry on`}
        </button>
      </div>
    </Dialog>
  );
}

/** Whoever runs the game picks the claimed card, then taps its quarks as they are read out. */
export function Check({ called, onClose }: CheckProps): VNode {
  const [baryon, setBaryon] = useState<Baryon>();
  if (baryon) return <CheckQuarks {...{ baryon, called, onClose }} onBack={() => setBaryon(undefined)} />;
  return (
    <Dialog title={t`Which card is it?`} class="check-cards" hasCloseButton onClose={onClose}>
      <div class="baryon-cards">
        {BARYONS.map((card) => (
          <button type="button" key={card.id} onClick={() => setBaryon(card)}>
            <BaryonCard baryon={card} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
