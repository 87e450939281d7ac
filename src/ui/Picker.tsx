import type { VNode } from 'preact';
import { Choice, type Option } from './Choice.tsx';

interface PickerProps {
  title: string;
  options: Option<string>[];
  value: string;
  onChange(value: string): void;
}

/** One pill that opens the device's own list. */
export function Menu({ title, options, value, onChange }: PickerProps): VNode {
  return (
    <select
      class="menu"
      aria-label={title}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

const MOST_PILLS = 7;

/** A row of pills while they are few, and a menu once they would crowd out what they choose. */
export function Picker(props: PickerProps): VNode {
  return props.options.length > MOST_PILLS ? <Menu {...props} /> : <Choice hideTitle look="pills" {...props} />;
}
