import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Link, routeOf, STALL_NAMES, stallOf } from "../formats/links/links.ts";
import type { Parsed, Reason } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { t, worded } from "../language/messages.ts";
import { SnailIcon } from "./art/snail.tsx";
import { CheckPage } from "./check/page.tsx";
import { Entrance } from "./entrance.tsx";
import { Lab } from "./lab/lab.tsx";
import { NO_WORKERS, workersFail } from "./lab/workers.ts";
import { spoken } from "./language.ts";
import { CheckLink } from "./parts/check-link.tsx";
import { Footer } from "./parts/footer.tsx";
import { LanguageSwitch } from "./parts/language-switch.tsx";
import { WayBack } from "./parts/way-back.tsx";
import {
  amend,
  hrefBackTo,
  hrefOf,
  lackedLanguage,
  restarts,
  route,
  scrollPlaceOf,
} from "./route.ts";
import { STALLS } from "./stalls.tsx";
import { suitable } from "./suitable.ts";

export function App(): JSX.Element {
  const link = route.value;
  const title = link.ok ? titleOf(link.value) : t("That link did not open");
  useArrival(title, link);
  return (
    <>
      <Awning link={link.ok ? link.value : { checking: true }} />
      <main key={spoken.value} class={link.ok ? classOf(link.value) : ""}>
        {title && <h1 tabIndex={-1}>{title}</h1>}
        {lackedLanguage.value && (
          <p class="card reason" role="alert">
            {t("This copy of the fair does not have the language {code}.", {
              code: quote(lackedLanguage.value),
            })}
          </p>
        )}
        {workersFail.value && (
          <p class="card reason" role="alert">
            {worded(NO_WORKERS)}
          </p>
        )}
        {link.ok ? (
          <View key={`${title} ${restarts.value}`} link={link.value} />
        ) : (
          <BadLink reason={link.reason} />
        )}
      </main>
      <Footer key={`${spoken.value} footer`} />
    </>
  );
}

/** For the views that are laid out, or printed, in a way of their own. */
function classOf({ stall, lab, checking }: Link): string {
  if (lab) return "in-lab";
  if (checking) return "in-checker";
  return stall === "ants" ? "ants" : "";
}

function titleOf({ stall, lab, checking }: Link): string {
  if (checking) return t("Is my program right?");
  if (!stall) return "";
  const { title } = STALLS[stall];
  return lab ? t("{title} lab", { title }) : worded(title);
}

/** Does for a new stall what a browser does for a new page, and never lets the focus get lost. */
function useArrival(title: string, link: Parsed<Link>): void {
  const before = useRef<string>(undefined);
  const view = `${link.ok && routeOf(link.value)} ${link.ok && link.value.watch} ${restarts.value}`;
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${t("Snail Fair")}` : t("Snail Fair");
    const first = before.current === undefined;
    const moved = before.current !== view;
    before.current = view;
    if (moved) scrollTo(0, link.ok ? scrollPlaceOf(link.value) : 0);
    if (!first && (moved || document.activeElement === document.body))
      document.querySelector("h1")?.focus({ preventScroll: true });
  }, [view, link, title]);
}

function View({ link }: { link: Link }): JSX.Element {
  if (!link.stall) return <Entrance />;
  if (link.checking) return <CheckPage link={link} stall={link.stall} />;
  const { rules, seed } = link;
  if (link.lab && rules && seed) return <Lab link={{ ...link, rules, seed }} />;
  return (
    <>
      {link.rules && (
        <a class="button" href={hrefBackTo({ ...link, lab: true })}>
          {t("Odds lab")}
        </a>
      )}
      <WayBack link={link} />
      {STALLS[link.stall].view(link)}
      <CheckLink link={link} />
    </>
  );
}

function Awning({ link }: { link: Link }): JSX.Element {
  const current = link.checking ? undefined : link.stall;
  return (
    <header class="awning">
      <a
        class="brand"
        href={hrefOf({})}
        aria-current={link.stall || link.checking ? undefined : "page"}
      >
        <SnailIcon place={0} />
        <span>{t("Snail Fair")}</span>
      </a>
      <nav aria-label={t("Stalls")}>
        {STALL_NAMES.map((stall) => (
          <a
            key={stall}
            href={stall === current ? hrefOf(link) : hrefBackTo({ stall })}
            aria-current={stall === current ? "page" : undefined}
          >
            {worded(STALLS[stall].short)}
          </a>
        ))}
      </nav>
      <LanguageSwitch onSwitch={() => route.value.ok && amend(route.value.value)} />
    </header>
  );
}

/** Nothing is played in a damaged link's place: that would look like the game that was meant. */
function BadLink({ reason }: { reason: Reason }): JSX.Element {
  const stall = stallOf(location.hash);
  return (
    <div class="card">
      <p role="alert">{suitable(reason)}</p>
      <p>
        <a class="button main" href={hrefOf({ stall })}>
          {stall
            ? t("Play the usual {title}", { title: STALLS[stall].title })
            : t("Go to the entrance")}
        </a>
      </p>
    </div>
  );
}
