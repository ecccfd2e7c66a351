import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

interface Props {
  title: string;
  /** Must stop rendering the sheet. */
  onClose(): void;
  children: ComponentChildren;
}

/** What does not fit a screen, laid over it until Escape, the close button or a tap beside it. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const sheet = dialog.current;
    sheet?.showModal();
    // Closing gives the focus back to what had it, which removal alone does not.
    return () => sheet?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has Escape
    <dialog
      class="sheet"
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div>
        <div class="sheet-head">
          <h2>{title}</h2>
          <Button icon="close" label={t.value.common.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
