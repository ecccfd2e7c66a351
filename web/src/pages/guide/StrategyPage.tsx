import { t } from "../../i18n";
import type { PageProps } from "../page";
import { Lines } from "./demos";
import { type Example, HABITS, MISTAKES, type Topic } from "./examples";
import { Lesson } from "./Lesson";
import { guideWords } from "./words";

export function StrategyPage({ query }: PageProps) {
  const [{ strategy, guide }, { pages }] = [guideWords.value, t.value];
  const lessons = (examples: Partial<Record<Topic, Example>>) =>
    Object.entries(examples).map(([topic, example]) => {
      const words = strategy.topics[topic as Topic];
      return (
        <Lesson key={topic} words={words} heading="h3" linked={topic === query.get("topic")}>
          <Lines example={example} label={words.title} notes={words.notes} />
        </Lesson>
      );
    });
  return (
    <div class="narrow">
      <h1>{pages.strategy}</h1>
      <p>
        {strategy.intro} {guide.howToPlay}
      </p>
      <h2>{strategy.habits}</h2>
      {lessons(HABITS)}
      <h2>{strategy.mistakes}</h2>
      {lessons(MISTAKES)}
    </div>
  );
}
