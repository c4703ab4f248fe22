// Narrows tables to a name, and keeps the page up to date. Without it the pages still work, and reload themselves.
"use strict";

const LETTERS = { "ł": "l", "đ": "d", "ø": "o", "ı": "i", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ß": "ss", "ς": "σ" };
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const fold = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/./g, (letter) => LETTERS[letter] || letter);

function remembered(value) {
  try {
    const page = location.pathname;
    return value === undefined ? sessionStorage.getItem(page) || "" : sessionStorage.setItem(page, value);
  } catch {
    return "";
  }
}

function narrow(box) {
  const words = fold(box.value).split(/[\s,]+/).filter(Boolean);
  const fits = (cell) => words.every((word) => fold(cell.textContent).includes(word));
  for (const body of all("table:not(.joined) tbody", box.closest("section, main"))) {
    let heading = null;
    for (const row of body.rows) {
      if (row.className === "heading") heading = row;
      const names = all(row.querySelector(".name.strong") ? ".name.strong" : ".name", row);
      row.hidden = words.length > 0 && !(heading && fits(heading)) && !names.some(fits);
      if (heading && !row.hidden) heading.hidden = false;
    }
  }
}

function prepare() {
  for (const box of all(".find")) {
    if (box.hidden) box.value = box.closest("section") ? "" : remembered();
    box.hidden = false;
    box.oninput = () => { remembered(box.value); narrow(box); };
    if (box.value) narrow(box);
  }
}

function showCurrentTabs() {
  for (const link of all("nav [aria-current]")) {
    link.parentNode.scrollLeft = link.offsetLeft - link.parentNode.clientWidth / 2;
  }
}

const parts = (page) => new Map(all("[data-part]", page).map((part) => [part.dataset.part, part.innerHTML]));
let shown = parts(document);

// Only the parts that changed are replaced, so typing and scrolling go on undisturbed.
function take(text) {
  const fresh = parts(new DOMParser().parseFromString(text, "text/html"));
  for (const part of all("[data-part]")) {
    const name = part.dataset.part;
    if (fresh.has(name) && fresh.get(name) !== shown.get(name)) {
      const scrolled = all(".scroll, nav", part).map((each) => each.scrollLeft);
      part.innerHTML = fresh.get(name);
      all(".scroll, nav", part).forEach((each, index) => { each.scrollLeft = scrolled[index] || 0; });
    }
  }
  shown = fresh;
  prepare();
}

let lastText = "";
async function refresh() {
  if (document.hidden) return;
  const offline = document.querySelector(".offline");
  try {
    const text = await (await fetch(location.pathname, { cache: "no-cache" })).text();
    if (text !== lastText) take(lastText = text);
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
}

function markTab() {
  const page = "#" + (document.querySelector("section:target") || all("section").pop()).id.split(".")[0];
  for (const link of all(".tabs a")) {
    if (decodeURI(link.hash) === page) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

prepare();
showCurrentTabs();
if (document.querySelector("section")) {
  markTab();
  addEventListener("hashchange", markTab);
} else if (location.protocol !== "file:") {
  const again = () => setTimeout(() => refresh().then(again), 1000 * document.documentElement.dataset.refresh);
  again();
  document.addEventListener("visibilitychange", refresh);
}
