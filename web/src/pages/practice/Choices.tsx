import { useId } from "preact/hooks";
import type { SelectProps } from "../../components/fields";

/** A choice among more options than fit one row, all in sight under its name. */
export function Choices<T>({ label, value, options, name }: SelectProps<T>) {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      {options.map((option, index) => (
        <label key={index}>
          <input
            type="radio"
            name={group}
            checked={option === value.value}
            onChange={() => {
              value.value = option;
            }}
          />
          {name(option)}
        </label>
      ))}
    </fieldset>
  );
}
