// A button that has only just appeared, or changed its name, lets taps pass for half a second.
// Otherwise the second half of a double tap, or a late one, would press what nobody had seen.
// The style sheet holds it back, with an animation that shows nothing, until it is marked ready.

const PRESSABLE = "button, .button, .booths a";

export function guardAgainstStrayTaps(): void {
  for (const first of Array.from(document.querySelectorAll(PRESSABLE)))
    first.toggleAttribute("data-ready", true);
  addEventListener("animationend", ({ animationName, target }) => {
    if (animationName === "get-ready" && target instanceof Element)
      target.toggleAttribute("data-ready", true);
  });
  const onRenamed = (changes: MutationRecord[]): void => {
    for (const { target } of changes)
      target.parentElement?.closest(PRESSABLE)?.removeAttribute("data-ready");
  };
  new MutationObserver(onRenamed).observe(document.body, { characterData: true, subtree: true });
}
