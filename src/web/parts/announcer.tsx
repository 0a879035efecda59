import type { JSX } from "preact";

/** A line of news. A screen reader has its own, which also says what others see in the picture. */
export function Announcer({ shown, said }: { shown: string; said: string }): JSX.Element {
  return (
    <>
      <p class="announcer" aria-hidden="true">
        {shown}
      </p>
      <p class="unseen" role="status">
        {said}
      </p>
    </>
  );
}
