import { useId, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  label: string;
  action: string;
  placeholder?: string;
  onText(text: string): void;
}

/** A paste replaces what was there and is taken at once; typed text is taken at the press of its button. */
export function PasteBox({ label, action, placeholder, onText }: Props) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const take = () => onText(box.current?.value ?? "");
  return (
    <section class="card">
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          ref={box}
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          onPaste={({ currentTarget }) => currentTarget.select()}
          onInput={({ inputType }) => inputType === "insertFromPaste" && take()}
        />
      </div>
      <div class="row">
        <Button primary onClick={take}>
          {action}
        </Button>
      </div>
    </section>
  );
}
