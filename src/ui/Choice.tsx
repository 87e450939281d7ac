import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface Option<Value> {
  value: Value;
  label: string;
  picture?: ComponentChildren;
}

interface ChoiceProps<Value> {
  title: string;
  /** `tiles` show a picture over each label, `pills` the labels alone and `pictures` the pictures alone. */
  look: 'tiles' | 'pills' | 'pictures';
  hideTitle?: boolean;
  options: Option<Value>[];
  value: Value;
  onChange(value: Value): void;
  /** Further buttons at the end of the row. */
  children?: ComponentChildren;
}

/** A row of things to tap, of which one is chosen. They are radio buttons underneath, for keys and screen readers. */
export function Choice<Value>({
  title,
  look,
  hideTitle,
  options,
  value,
  onChange,
  children,
}: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class={`choice ${look}`}>
      <legend class={hideTitle ? 'unseen' : 'row-title'}>{title}</legend>
      <div class="choice-row">
        {options.map((option) => (
          <label key={option.value} class={option.value === value ? 'option chosen' : 'option'}>
            <input type="radio" name={group} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.picture}
            <span class={look === 'pictures' ? 'unseen' : undefined} dir="auto">
              {option.label}
            </span>
          </label>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>
        {label}
        {hint && <small class="soft">{hint}</small>}
      </span>
      <i />
    </label>
  );
}
