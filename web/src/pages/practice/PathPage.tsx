import { useState } from "preact/hooks";
import { goTo, linkTo } from "../../browser/router";
import { tileLook } from "../../components/Board";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { Drill, type Lesson, type LessonTerms } from "../../engine/generated/adviser";
import { language, t } from "../../i18n";
import type { PageProps } from "../page";
import { DrillScreen } from "./DrillScreen";
import { DrillRun, keptDrill } from "./drill-run";
import { seedIn } from "./engine";
import { path } from "./standing";
import { words } from "./words";

/** The lesson as it was left unfinished, or else from its start. */
function drillOf(lesson: Lesson, seed: number) {
  const kept = keptDrill("lesson");
  const view = kept?.view(language.peek());
  return kept && view?.lesson === lesson && !view.ending ? kept : Drill.ofLesson(lesson, seed);
}

function LessonScreen({ step, following, seed }: { step: LessonTerms; following?: Lesson; seed: number }) {
  const [run] = useState(() => new DrillRun("lesson", drillOf(step.lesson, seed)));
  const { pages } = t.value;
  const read = () => (step.topic ? goTo("strategy", { topic: step.topic }) : goTo("rules"));
  return (
    <DrillScreen
      run={run}
      title={pages.path}
      detail={step.title}
      onMade={() => goTo("path", following && { lesson: following })}
    >
      <Button icon="book" onClick={read}>
        {step.topic ? pages.strategy : pages.rules}
      </Button>
      <Button icon="list" onClick={() => goTo("path")}>
        {words.value.actions.steps}
      </Button>
    </DrillScreen>
  );
}

function Steps() {
  const steps = path.value;
  const next = steps.find(({ isPassed }) => !isPassed);
  const { path: say } = words.value;
  return (
    <div class="narrow">
      <h1>{t.value.pages.path}</h1>
      <p class="lead">
        {next ? say.intro : say.finished} {!next && <a href={linkTo("play")}>{say.play}</a>}
      </p>
      <ol class="steps">
        {steps.map((step) => (
          <li key={step.lesson}>
            <a
              href={linkTo("path", { lesson: step.lesson })}
              aria-current={step === next ? "step" : undefined}
            >
              <span class="step-tile" {...tileLook(step.goal)}>
                {step.goal}
              </span>{" "}
              <b>{step.title}</b>{" "}
              {step.isPassed && (
                <span class="passed">
                  <Icon name="check" />
                  <span class="unseen">{say.passed}</span>
                </span>
              )}
              {step === next && <span class="start">{words.value.choosing.start}</span>}
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function PathPage({ query }: PageProps) {
  const steps = path.value;
  const index = steps.findIndex(({ lesson }) => lesson === query.get("lesson"));
  const step = steps[index];
  return step ? (
    <LessonScreen step={step} following={steps[index + 1]?.lesson} seed={seedIn(query)} />
  ) : (
    <Steps />
  );
}
