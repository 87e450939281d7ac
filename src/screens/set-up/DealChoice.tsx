import die from 'picture:game-die';
import letter from 'picture:envelope';
import sun from 'picture:sun';
import type { VNode } from 'preact';
import { dealOfTheDay } from '../../storage/days.ts';
import { Choice } from '../../ui/Choice.tsx';
import { t } from '../texts/set-up.ts';

export interface WantedDeal {
  kind: 'fresh' | 'today' | 'shared';
  /** What has been typed or pasted. */
  text: string;
}

export function wantedFrom(code: string | undefined): WantedDeal {
  if (code === dealOfTheDay()) return { kind: 'today', text: '' };
  return { kind: code ? 'shared' : 'fresh', text: code ?? '' };
}

export function DealChoice({ wanted, onChange }: { wanted: WantedDeal; onChange(wanted: WantedDeal): void }): VNode {
  const picture = (url: string): VNode => <img src={url} alt="" />;
  return (
    <Choice<WantedDeal['kind']>
      title={t.deal}
      look="pills"
      value={wanted.kind}
      onChange={(kind) => onChange({ ...wanted, kind })}
      options={[
        { value: 'fresh', label: t.freshDeal, picture: picture(die) },
        { value: 'today', label: t.todaysDeal, picture: picture(sun) },
        { value: 'shared', label: t.sharedDeal, picture: picture(letter) },
      ]}
    >
      {wanted.kind === 'shared' && (
        <input
          class="field deal-field"
          aria-label={t.dealField}
          placeholder={t.dealField}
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
