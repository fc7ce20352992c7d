// What surrounds every screen: the bar at the top, warnings, and a voice for screen readers.

import { el, icon } from "../base/dom.js";
import { ICONS } from "./icons.js";
import { address } from "./router.js";

/** Each tab's name, and the first words of the addresses that belong to it. It leads to the first. */
const TABS = {
  Course: ["course", "lesson", "finished"],
  Practice: ["practice", "round", "exam"],
  Watch: ["watch"],
  "Your code": ["code"],
  Progress: ["progress"],
  Teach: ["teach", "present"],
};

/** @param {() => void} onSwitchTheme */
export function createShell(onSwitchTheme) {
  const main = el("main", { tabindex: -1 });
  const warnings = el("div", { class: "warnings", role: "alert" });
  const voice = el("div", { class: "visually-hidden", role: "status" });
  const tabs = Object.entries(TABS).map(([name, places]) => ({
    places,
    link: el("a", { href: address([places[0]]) }, name),
  }));
  const logo = el("img", { src: document.querySelector("link[rel=icon]")?.getAttribute("href"), alt: "" });
  const theme = { class: "button quiet icon", "aria-label": "Switch between light and dark", onclick: onSwitchTheme };
  const menu = el("button", { class: "button quiet menu" }, icon(ICONS.menu), "Menu");
  menu.addEventListener("click", () => setMenu(menu.matches("[aria-expanded=false]")));

  /** @param {boolean} isOpen On a narrow screen, the tabs are behind a button. */
  function setMenu(isOpen) {
    menu.setAttribute("aria-expanded", String(isOpen));
  }

  document.body.querySelector("main")?.replaceWith(
    el(
      "header",
      { class: "top" },
      el("button", { class: "button skip", onclick: () => main.focus() }, "Skip to the content"),
      el("a", { class: "brand", href: address(["course"]) }, logo, "hanoi"),
      menu,
      el("nav", { "aria-label": "Main", onclick: () => setMenu(false) }, ...tabs.map((tab) => tab.link)),
      el("button", theme, icon(ICONS.theme)),
    ),
    warnings,
    main,
    el("footer", {}, el("a", { href: address(["about"]) }, "About, and licences")),
    voice,
  );

  return {
    /**
     * @param {import("./types.js").Screen} screen
     * @param {string} place The first word of its address.
     */
    show(screen, place) {
      for (const { link, places } of tabs) {
        if (places.includes(place)) link.setAttribute("aria-current", "page");
        else link.removeAttribute("aria-current");
      }
      setMenu(false);
      document.title = `${screen.title} · hanoi`;
      document.documentElement.dataset.place = place;
      main.replaceChildren(screen.element);
      scrollTo(0, 0);
      const heading = main.querySelector("h1");
      heading?.setAttribute("tabindex", "-1");
      heading?.focus({ preventScroll: true });
    },

    /** @param {string} text */
    announce(text) {
      voice.replaceChildren(el("p", {}, text));
    },

    /** @param {string} text */
    warn(text) {
      if ([...warnings.querySelectorAll("p")].some((shown) => shown.textContent === text)) return;
      const dismiss = el("button", { class: "button quiet icon", "aria-label": "Dismiss" }, icon(ICONS.wrong));
      const warning = el("div", { class: "notice hint" }, el("p", {}, text), dismiss);
      dismiss.addEventListener("click", () => {
        warning.remove();
        main.focus({ preventScroll: true });
      });
      warnings.append(warning);
    },
  };
}
