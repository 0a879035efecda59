import type { JSX } from "preact";
import type { Stamped } from "../../marking/review.ts";
import { pictureCaption } from "../../wording/marks.ts";
import { addressOf } from "./calls.ts";

/** The pictures of a student's window. Each opens at its full size. */
export function Pictures({ filed: { folder, record } }: { filed: Stamped }): JSX.Element | null {
  const { pictures: count = 0, rates } = record;
  if (count === 0) return null;
  // The address must change when the student is marked again, and the counts of their moves do.
  const marking = rates.map(({ count }) => count).join("-");
  return (
    <div class="pictures">
      {Array.from({ length: count }, (_, at) => {
        const address = addressOf(`picture/${encodeURIComponent(folder)}/${at + 1}?${marking}`);
        return (
          <a key={address} href={address} target="_blank" rel="noreferrer">
            <img src={address} alt={pictureCaption(at, count)} loading="lazy" />
          </a>
        );
      })}
    </div>
  );
}
