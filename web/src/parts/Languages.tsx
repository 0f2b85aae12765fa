/** The switch in the header, and the choice in a teacher's form. */
import type { JSX } from "preact";
import { chooseLanguage } from "../state/language";
import { _, LANGUAGES, language } from "../text/messages";
import { capital, Select } from "./controls";
import { Icon } from "./Icon";

/** As its own speakers write it. */
function nameOf(tag: string): string {
  return capital(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);
}

const NAMES = LANGUAGES.map((tag): [string, string] => [tag, nameOf(tag)]);

/** A globe, which needs no reading. The browser's own list lies unseen over it. */
export function LanguageSwitch(): JSX.Element {
  return (
    <div class="language">
      <Icon name="globe" />
      <span aria-hidden="true">{language()}</span>
      <select
        aria-label={_("Language")}
        title={_("Language")}
        value={language()}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {NAMES.map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** `unfixed` is what the empty value means. */
export function FixedLanguage(props: {
  label: string;
  unfixed: string;
  value: string;
  onChange(tag: string): void;
}): JSX.Element {
  return <Select {...props} options={[["", props.unfixed], ...NAMES]} />;
}
