import { useId } from "preact/hooks";

export interface SelectProps<T> {
  label: string;
  /** A signal, or anything else that is read and set as one is. */
  value: { value: T };
  options: readonly T[];
  name(option: T): string;
}

export function Select<T>({ label, value, options, name }: SelectProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.indexOf(value.value)}
        onChange={({ currentTarget }) => {
          value.value = options[currentTarget.selectedIndex] as T;
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A choice among a few options, all in sight. */
export function Segments<T>({ label, value, options, name }: SelectProps<T>) {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option, index) => (
        <label key={index}>
          <input
            type="radio"
            name={group}
            checked={option === value.value}
            // A click must leave the arrow keys to the board.
            onClick={({ detail, currentTarget }) => detail > 0 && currentTarget.blur()}
            onChange={() => {
              value.value = option;
            }}
          />
          {name(option)}
        </label>
      ))}
    </div>
  );
}

export const Checkbox = ({ label, value }: { label: string; value: { value: boolean } }) => (
  <label class="checkbox">
    <input
      type="checkbox"
      checked={value.value}
      onChange={({ currentTarget }) => {
        value.value = currentTarget.checked;
      }}
    />
    {label}
  </label>
);

interface SliderProps {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
  min?: number;
  max: number;
  step?: number;
  onInput(value: number): void;
}

export function Slider({ label, value, text, min = 0, max, step = 1, onInput }: SliderProps) {
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{text}</span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={text}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
