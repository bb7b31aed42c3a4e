import { Languages, ShieldCheck } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { choices } from "./core/choices";
import { isDragging } from "./files/intake";
import { language, LANGUAGES, text, textIn } from "./text";
import { Problem } from "./ui/controls";
import logo from "./ui/logo.svg";
import { route } from "./ui/route";
import { Toast } from "./ui/toast";
import { VIEWS } from "./views";

const PRODUCT = "sudoku-sheets";

function LanguageSwitch() {
  const other = LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? LANGUAGES[0] ?? "en";
  return (
    <button
      type="button"
      class="button quiet"
      lang={other}
      onClick={() => (language.value = other)}
    >
      <Languages size={18} />
      {textIn(other).ui.language}
    </button>
  );
}

export function App() {
  const t = text.value;
  const current = (VIEWS.find(({ name }) => name === route.value) ?? VIEWS[0]).name;
  // A view stays mounted once it has been seen, so that its work goes on behind the others.
  const seen = useRef(new Set<string>()).current.add(current);
  useEffect(() => {
    document.documentElement.lang = language.value;
    document.title = `${t.views[current]} – ${PRODUCT}`;
  }, [t, current]);
  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src={logo} alt="" width={28} height={28} />
          {PRODUCT}
        </span>
        <nav aria-label={t.ui.views}>
          {VIEWS.map(({ name, Icon }) => (
            <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
              <Icon size={18} />
              {t.views[name]}
            </a>
          ))}
        </nav>
        <LanguageSwitch />
      </header>
      <main data-ready={choices.value.known !== undefined}>
        <Problem error={choices.value.error} />
        {VIEWS.filter(({ name }) => seen.has(name)).map(({ name, View }) => (
          <div key={name} id={`view-${name}`} hidden={name !== current}>
            <View />
          </div>
        ))}
        {isDragging.value && <div class="drop-veil">{t.files.dropNow}</div>}
        <Toast />
      </main>
      <footer>
        <ShieldCheck size={16} />
        <span>{t.ui.privacy}</span>
        <span>{choices.value.known?.version}</span>
      </footer>
    </>
  );
}
