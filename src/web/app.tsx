import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Link, STALL_NAMES, type Stall, stallOf } from "../formats/links.ts";
import { SnailIcon } from "./art/snail.tsx";
import { CheckPage } from "./check/page.tsx";
import { Entrance } from "./entrance.tsx";
import { Footer } from "./footer.tsx";
import { Lab } from "./lab/lab.tsx";
import { CheckLink } from "./parts/check-link.tsx";
import { hrefOf, restarts, route } from "./route.ts";
import { STALLS } from "./stalls.tsx";

export function App(): JSX.Element {
  const link = route.value;
  const title = link.ok ? titleOf(link.value) : "That link did not open";
  useArrival(title, link);
  return (
    <>
      <Awning current={link.ok && !link.value.checking ? link.value.stall : undefined} />
      <main>
        {title && <h1 tabIndex={-1}>{title}</h1>}
        {link.ok ? (
          <View key={`${title} ${restarts.value}`} link={link.value} />
        ) : (
          <BadLink reason={link.reason} />
        )}
      </main>
      <Footer />
    </>
  );
}

function titleOf({ stall, lab, checking }: Link): string {
  if (checking) return "Is my program right?";
  return stall ? `${STALLS[stall].title}${lab ? " lab" : ""}` : "";
}

/** Does for a new stall what a browser does for a new page, and never lets the focus get lost. */
function useArrival(title: string, link: unknown): void {
  const before = useRef<string>(undefined);
  useLayoutEffect(() => {
    document.title = title ? `${title} · Snail Fair` : "Snail Fair";
    const first = before.current === undefined;
    const moved = before.current !== title;
    before.current = title;
    if (first) return;
    if (moved) scrollTo(0, 0);
    if (moved || document.activeElement === document.body)
      document.querySelector("h1")?.focus({ preventScroll: true });
  }, [title, link]);
}

function View({ link }: { link: Link }): JSX.Element {
  if (!link.stall) return <Entrance />;
  if (link.checking) return <CheckPage link={link} stall={link.stall} />;
  const { rules, seed } = link;
  if (link.lab && rules && seed) return <Lab link={{ ...link, rules, seed }} />;
  return (
    <>
      {link.rules && (
        <a class="button" href={hrefOf({ ...link, lab: true })}>
          Odds lab
        </a>
      )}
      {STALLS[link.stall].view(link)}
      <CheckLink link={link} />
    </>
  );
}

function Awning({ current }: { current?: Stall }): JSX.Element {
  return (
    <header class="awning">
      <a class="brand" href={hrefOf({})}>
        <SnailIcon place={0} />
        Snail Fair
      </a>
      <nav aria-label="Stalls">
        {STALL_NAMES.map((stall) => (
          <a
            key={stall}
            href={hrefOf({ stall })}
            aria-current={stall === current ? "page" : undefined}
          >
            {STALLS[stall].short}
          </a>
        ))}
      </nav>
    </header>
  );
}

/** Nothing is played in a damaged link's place: that would look like the game that was meant. */
function BadLink({ reason }: { reason: string }): JSX.Element {
  const stall = stallOf(location.hash);
  return (
    <div class="card">
      <p role="alert">{reason}</p>
      <p>
        <a class="button main" href={hrefOf({ stall })}>
          {stall ? `Play the usual ${STALLS[stall].title}` : "Go to the entrance"}
        </a>
      </p>
    </div>
  );
}
