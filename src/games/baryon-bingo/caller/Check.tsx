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
import { type Colour, COLOURS, type Quark } from '../quarks.ts';
import { judge, type Verdict } from './verdict.ts';

function verdictText(verdict: Verdict): string {
  if (verdict.is === 'not-called') return t`There has been no call of ${{ quark: quarkName(verdict.quark) }}.`;
  return {
    unfinished: t`Tap the three quarks on the card.`,
    'same-colour': t`A baryon needs one quark of each colour.`,
    right: t`All three were called. Baryon Bingo!`,
  }[verdict.is];
}

function Quarks({ baryon, called }: { baryon: Baryon; called: readonly Quark[] }): VNode {
  const [colours, setColours] = useState(baryon.flavours.map((): Colour | undefined => undefined));
  const verdict = judge(baryon, colours, called);
  return (
    <div class="check-quarks">
      <BaryonCard baryon={baryon} colours={colours} />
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
            onChange={(colour) => setColours(colours.with(slot, colour))}
          />
        ))}
      </div>
      <p class={verdict.is} role="status">
        {verdict.is !== 'unfinished' && <Icon name={verdict.is === 'right' ? 'check' : 'close'} />}
        {verdictText(verdict)}
      </p>
    </div>
  );
}

/** Whoever runs the game picks the claimed card, then taps its quarks as they are read out. */
export function Check({ called, onClose }: { called: readonly Quark[]; onClose(): void }): VNode {
  const [baryon, setBaryon] = useState<Baryon | null>(null);
  return (
    <Dialog
      // Each step is a dialog of its own, so that the focus moves into it.
      key={baryon?.id}
      title={baryon ? t`Check a baryon` : t`Which card is it?`}
      class={baryon ? '' : 'check-cards'}
      hasCloseButton
      onClose={onClose}
    >
      {baryon ? (
        <>
          <Quarks baryon={baryon} called={called} />
          <div class="buttons">
            <button type="button" class="button" onClick={() => setBaryon(null)}>
              {t`Another card`}
            </button>
            <button type="button" class="button honey" onClick={onClose}>
              {t`Carry on`}
            </button>
          </div>
        </>
      ) : (
        <div class="baryon-cards">
          {BARYONS.map((card) => (
            <button type="button" key={card.id} onClick={() => setBaryon(card)}>
              <BaryonCard baryon={card} />
            </button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
