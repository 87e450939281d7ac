import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { languageName, REGIONAL, sideLanguages } from '../../../decks/languages.ts';
import { language } from '../../../language/language.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Select } from '../../parts/Select.tsx';

interface SideLanguagesProps {
  languages: (string | undefined)[];
  onChange(side: number, language: string | undefined): void;
  onSwap(): void;
}

export function SideLanguages({ languages, onChange, onSwap }: SideLanguagesProps): VNode {
  const options = useMemo(() => {
    const tags = new Set([...sideLanguages(), ...REGIONAL, ...languages.filter((tag) => tag !== undefined)]);
    const named = [...tags].map((value) => ({ value, label: languageName(value) }));
    named.sort((one, other) => one.label.localeCompare(other.label, language.value));
    return [{ value: undefined, label: '–' }, ...named];
  }, [...languages, language.value]);
  return (
    <>
      <div class="field-pairs">
        {[
          t({ message: 'First language', comment: 'Of each pair’s first side' }),
          t({ message: 'Second language', comment: 'Of each pair’s second side' }),
        ].map((title, side) => (
          <Select title={title} options={options} value={languages[side]} onChange={(tag) => onChange(side, tag)} />
        ))}
      </div>
      <button type="button" class="button" onClick={onSwap}>
        <Icon name="turn" />
        {t`Swap sides`}
      </button>
    </>
  );
}
