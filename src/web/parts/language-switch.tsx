import { LANGUAGES } from "virtual:languages";
import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { chooseLanguage, spoken } from "../language.ts";
import { visit } from "../visit/visit.ts";

/** Each language under its own name, so that it can be found by someone who reads no other. */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function LanguageSwitch({ onSwitch }: { onSwitch?: () => void }): JSX.Element {
  function switchTo(code: string): void {
    visit.language.change(() => code);
    chooseLanguage(code);
    onSwitch?.();
  }
  return (
    <label class="language">
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8.5" />
        <ellipse cx="10" cy="10" rx="3.8" ry="8.5" />
        <path d="M2 7h16M2 13h16" />
      </svg>
      <select
        aria-label={t("Language")}
        value={spoken.value}
        onChange={(event) => switchTo(event.currentTarget.value)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {ownName(code)}
          </option>
        ))}
      </select>
    </label>
  );
}
