import type { Review } from "../../engine/generated/adviser";
import { TopicLink } from "./Comment";
import { told } from "./words";

/** What to take away from a review: its lessons, and what to do next. */
export function Afterword({ review }: { review: Review }) {
  const { notes, topic } = told(review);
  return (
    <>
      {notes.map((note, index) => (
        <p key={note}>
          {note} {index === notes.length - 1 && <TopicLink topic={topic} />}
        </p>
      ))}
    </>
  );
}
