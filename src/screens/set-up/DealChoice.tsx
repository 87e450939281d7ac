import { t } from '@lingui/core/macro';
import die from 'picture:game-die';
import letter from 'picture:envelope';
import sun from 'picture:sun';
import type { VNode } from 'preact';
import { dealOfTheDay } from '../../storage/days.ts';
import { Choice } from '../../ui/Choice.tsx';
import type { WantedDeal } from '../../commands/draft.ts';

export function wantedFrom(code: string | undefined): WantedDeal {
  if (code === dealOfTheDay()) return { kind: 'today', text: '' };
  return { kind: code ? 'shared' : 'fresh', text: code ?? '' };
}

export function DealChoice({ wanted, onChange }: { wanted: WantedDeal; onChange(wanted: WantedDeal): void }): VNode {
  const picture = (url: string): VNode => <img src={url} alt="" />;
  return (
    <Choice<WantedDeal['kind']>
      title={t({ message: 'Deal', comment: 'A noun: which shuffle of the cards to play' })}
      look="pills"
      value={wanted.kind}
      onChange={(kind) => onChange({ ...wanted, kind })}
      options={[
        { value: 'fresh', label: t({ message: 'Fresh', comment: 'A newly shuffled deal' }), picture: picture(die) },
        { value: 'today', label: t`Today’s`, picture: picture(sun) },
        { value: 'shared', label: t`Code or link`, picture: picture(letter) },
      ]}
    >
      {wanted.kind === 'shared' && (
        <input
          class="field deal-field"
          aria-label={t`Deal code or link`}
          placeholder={t`Deal code or link`}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={wanted.text}
          onInput={({ currentTarget }) => onChange({ kind: 'shared', text: currentTarget.value })}
        />
      )}
    </Choice>
  );
}
