import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from '../../ui/Choice.tsx';

interface SelectProps<Value> {
  title: string;
  /** `isTyped`: the label is somebody's own words, which a browser must not translate. */
  options: (Option<Value> & { isTyped?: boolean })[];
  value: Value;
  onChange(value: Value): void;
}

/** For a choice among too many to lay out as pills. */
export function Select<Value>({ title, options, value, onChange }: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{title}</label>
      <select
        id={id}
        class="field"
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]!.value)}
      >
        {options.map((option) => (
          <option selected={option.value === value} translate={option.isTyped ? false : undefined}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
