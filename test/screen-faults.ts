// What a reader would find wrong with a screen. Each function runs in the page, so it stands alone.

/** Latin letters in anything that is seen or heard, but for the `elements` and `words` allowed. */
export function englishLeft({ elements, words }) {
  const allowed = new RegExp(words, "g");
  const texts = [document.title];
  for (const element of document.querySelectorAll("#fair *")) {
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
      texts.push(element.getAttribute(name) ?? "");
    if (element.closest(elements)) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    if (element.matches("input:not([type=radio], [type=checkbox], [type=file])"))
      texts.push(element.value);
    for (const side of ["::before", "::after"])
      texts.push(/^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1] ?? "");
  }
  const faults = texts
    .filter((text) => /[a-z]/i.test(text.replace(allowed, "")))
    .map((text) => `English: ${text}`);
  // A message that was never worded is "[object Object]" in a string, and nothing at all in JSX.
  if (document.querySelector("#fair").innerHTML.includes("[object Object]"))
    faults.push("not worded: [object Object]");
  for (const element of document.querySelectorAll("label, button, a, summary, h1, h2, h3, legend"))
    if (!element.textContent.trim() && !element.ariaLabel)
      faults.push(`not worded: ${element.outerHTML}`);
  return faults;
}

/** Text that cannot be read whole. Boxes that `mayScroll` are let off, and so is `scenery`. */
export function cutOff({ mayScroll, scenery, onTop }) {
  const SLACK = 1;
  const HOLDERS = "button, .button, label, th, td, .card, .paper, svg.layer";
  const faults = [];
  const report = (fault, element, text) => {
    const place = element.closest("[class]").getAttribute("class");
    faults.push(`${fault} (${place}): ${text.slice(0, 40)}`);
  };
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestry(element).every((box) => getComputedStyle(box).clipPath !== "inset(50%)");
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const isWithin = (word, box) =>
    shared(word, box, "left", "right") >= word.right - word.left - SLACK &&
    shared(word, box, "top", "bottom") >= word.bottom - word.top - SLACK;

  /** Each word's box, less the blank that a font leaves above and below its letters. */
  function wordsOf(node) {
    const range = new Range();
    const blank = Number.parseFloat(getComputedStyle(node.parentElement).fontSize) / 5;
    return [...node.data.matchAll(/\S+/g)]
      .flatMap(({ 0: word, index }) => {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return [...range.getClientRects()];
      })
      .map(({ left, right, top, bottom }) => ({
        left,
        right,
        top: top + blank,
        bottom: bottom - blank,
      }));
  }

  function checkBoxes({ element, text, words }) {
    // What is placed absolutely is not held by the boxes between it and the one it is placed in.
    const isPlaced = getComputedStyle(element).position === "absolute";
    const boxes = isPlaced ? [element, ...ancestry(element.offsetParent)] : ancestry(element);
    const own = boxes.find((box) => !/^(inline|contents)$/.test(getComputedStyle(box).display));
    for (const box of boxes) {
      if (box.matches(mayScroll)) return;
      const clips = getComputedStyle(box).overflowX !== "visible";
      const holds = box.matches(HOLDERS) || (box === own && box instanceof HTMLElement);
      if ((clips || holds) && !words.every((word) => isWithin(word, box.getBoundingClientRect())))
        return report(clips ? "clipped" : "spills", element, text);
    }
  }

  /** A field's text has no box of its own to ask for, so it is measured. */
  function checkField(field) {
    const isList = field.matches("select");
    const text = isList ? (field.selectedOptions[0]?.text ?? "") : field.value || field.placeholder;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const ruler = document.createElement("canvas").getContext("2d");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = isList ? 16 : 0;
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    if (ruler.measureText(text).width > field.clientWidth - padding - arrow + SLACK)
      report("clipped", field, text);
  }

  // Two labels on the same slant have boxes that cross, though their letters do not.
  const isSlanted = ({ element }) => element.closest("text[transform*=rotate]");
  const overlap = (a, b) =>
    a.words.some((one) =>
      b.words.some(
        (other) =>
          shared(one, other, "left", "right") > SLACK &&
          shared(one, other, "top", "bottom") > SLACK,
      ),
    ) &&
    a.element.closest(onTop) === b.element.closest(onTop) &&
    !(isSlanted(a) && isSlanted(b));

  const texts = [...document.querySelectorAll("#fair :not(option, textarea)")]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && node.data.trim())
    .filter(({ parentElement }) => isSeen(parentElement) && !parentElement.closest(scenery))
    .map((node) => ({ element: node.parentElement, text: node.data, words: wordsOf(node) }));
  texts.forEach(checkBoxes);
  for (const { element, text } of texts)
    if (element instanceof SVGElement && text.includes("…")) report("shortened", element, text);
  const still = texts.filter(({ element }) => !element.closest(mayScroll));
  still.forEach((one, place) => {
    const other = still.slice(place + 1).find((other) => overlap(one, other));
    if (other) report(`lies over ${other.text.slice(0, 20)}`, one.element, one.text);
  });
  for (const field of document.querySelectorAll("select, input:not([type], .copied)"))
    if (isSeen(field)) checkField(field);
  for (const area of document.querySelectorAll("textarea:placeholder-shown"))
    if (area.scrollHeight > area.clientHeight + SLACK) report("clipped", area, area.placeholder);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** The control should be in sight without scrolling. */
export function outOfSight(selector) {
  const { bottom } = document.querySelector(selector).getBoundingClientRect();
  const below = Math.round(bottom + scrollY - innerHeight);
  return below > 0 ? [`out of sight: ${selector}, by ${below} pixels`] : [];
}
