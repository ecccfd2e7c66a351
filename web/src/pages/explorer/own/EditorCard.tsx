import { useEffect } from "preact/hooks";
import { Button } from "../../../components/Button";
import { Problem } from "../../../components/Problem";
import { dismiss, notify } from "../../../feedback/notices";
import { keepEvaluation, LONGEST_KEPT, unkept } from "../../../storage/evaluation";
import { running } from "../dials";
import { CodeBox } from "./CodeBox";
import { currentText, describe, exampleText, failure, lineOf, run, stop } from "./code";
import { ownWords } from "./words";

function backToExample() {
  const before = currentText();
  keepEvaluation(exampleText());
  failure.value = undefined;
  notify({
    id: "example",
    warning: true,
    text: () => ownWords.value.replaced,
    action: {
      label: () => ownWords.value.bringBack,
      run() {
        keepEvaluation(before);
        dismiss("example");
      },
    },
  });
}

export function EditorCard() {
  const [words, text, sandbox, failed] = [ownWords.value, currentText(), running.value, failure.value];
  const state = sandbox ? (sandbox.code === text ? words.running : words.changed) : !failed && words.idle;

  useEffect(() => () => running.value?.stop(), []);

  return (
    <section class="card own">
      <h2>{words.title}</h2>
      <p class="quiet">{words.help}</p>
      <CodeBox
        label={words.code}
        text={text}
        marked={failed?.code === text ? lineOf(failed) : undefined}
        onInput={keepEvaluation}
        onSubmit={run}
      />
      <div class="row">
        <Button primary onClick={run}>
          {words.run}
        </Button>
        <Button disabled={!sandbox} onClick={stop}>
          {words.stop}
        </Button>
        <Button disabled={text === exampleText()} onClick={backToExample}>
          {words.restart}
        </Button>
      </div>
      <Problem>{failed && describe(failed)}</Problem>
      <Problem>
        {unkept.value !== undefined &&
          (text.length > LONGEST_KEPT ? words.tooLong(LONGEST_KEPT) : words.notKept)}
      </Problem>
      <p class="quiet" aria-live="polite">
        {state}
      </p>
    </section>
  );
}
