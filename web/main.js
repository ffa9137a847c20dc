// Shows the screen that the address names. Each screen is a module, fetched when first wanted.
import { sentence } from "./shell/api.js";
import { button, fill, h, icon, set } from "./shell/dom.js";
import { takeHostKey } from "./shell/kept.js";
import { recall, store } from "./shell/memory.js";

/**
 * What a screen's `mount` is given. For #/game/ID?move=3, `path` is ["game", ID].
 * @typedef {object} Visit
 * @property {HTMLElement} root empty, and in the page
 * @property {string[]} path
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the visitor leaves the screen
 */

/** @type {Record<string, {tab?: string, load: () => Promise<{mount: (visit: Visit) => unknown}>}>} */
const SCREENS = {
  "": { load: () => import("./shell/home.js") },
  play: { tab: "play", load: () => import("./play/choose.js") },
  new: { tab: "play", load: () => import("./play/new_game.js") },
  game: { tab: "play", load: () => import("./play/game.js") },
  learn: { tab: "play", load: () => import("./play/learn.js") },
  class: { tab: "class", load: () => import("./class/hall.js") },
  join: { tab: "class", load: () => import("./class/join.js") },
  pupil: { tab: "class", load: () => import("./class/pupil.js") },
  teach: { tab: "class", load: () => import("./class/teach.js") },
  games: { tab: "games", load: () => import("./shell/games.js") },
  photo: { tab: "photo", load: () => import("./photo/screen.js") },
  print: { tab: "print", load: () => import("./print/screen.js") },
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @param {unknown} error */
function failure(error) {
  const home = h("a", { class: "button", href: "#/" }, "Go to the first page");
  const again = button("Try again", () => location.reload(), "primary");
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "This page could not be opened"),
    h("p", { class: "lead", role: "alert" }, sentence(error)),
    h("div", { class: "row" }, again, home),
  );
}

async function show() {
  takeHostKey();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [route, search] = location.hash.replace(/^#\/?/, "").split("?");
  const path = route.split("/");
  const screen = Object.hasOwn(SCREENS, path[0]) ? SCREENS[path[0]] : undefined;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    set(link, { "aria-current": link.getAttribute("href") === `#/${screen?.tab}` && "page" });
  }
  const root = h("div");
  document.title = "Leadlight";
  fill(main, root);
  scrollTo(0, 0);
  try {
    if (!screen) throw new Error("There is nothing at this address.");
    const { mount } = await screen.load();
    if (!signal.aborted) await mount({ root, path, query: new URLSearchParams(search), signal });
  } catch (error) {
    fill(root, failure(error));
  }
}

/** The page follows the device's light or dark until this is pressed. */
function schemeSwitch() {
  const page = document.documentElement;
  const night = matchMedia("(prefers-color-scheme: dark)");
  const device = () => (night.matches ? "dark" : "light");
  const apply = () => (page.dataset.scheme = recall("scheme", "") || device());
  const change = () => {
    const next = page.dataset.scheme === "dark" ? "light" : "dark";
    store("scheme", next === device() ? "" : next);
    apply();
  };
  night.addEventListener("change", apply);
  apply();
  const moon = icon("M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5Z");
  return set(button(moon, change, "plain"), {
    "aria-label": "Light or dark",
    title: "Light or dark",
  });
}

document.querySelector(".masthead")?.append(schemeSwitch());
addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  show();
});
show();
