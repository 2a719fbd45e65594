// The run's data. Its text enters the page only as text nodes, through el, and never as markup.
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("questions-data").textContent);
const words = (name) => name.replaceAll("_", " ");
const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);
const pairs = (flat) => range(0, flat.length / 2).map((i) => ({ session: flat[2 * i], turn: flat[2 * i + 1] }));
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const outcomeOf = (answer) => data.outcomes[answer.o][0];
const isWrong = (answer) => data.outcomes[answer.o][1] !== "";
const replyOf = (answer) => data.texts[answer.a ?? 0];
const metricAt = (name) => data.metrics.findIndex((metric) => metric.name === name);
const valueOf = (answer, at) => answer.m?.[at] ?? null;

// plain spells out control characters, and those that reverse the direction of text.
const plain = (text) => text.replaceAll("\r\n", "\n").replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, (sign) => {
  const code = sign.charCodeAt(0);
  return code < 128 ? "\\x" + code.toString(16).padStart(2, "0") : "\\u" + code.toString(16).padStart(4, "0");
});

// fold makes text alike that differs in case, accents or the kind of apostrophe or quotation mark.
const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’ʼ`]/g, "'").replace(/[“”]/g, '"').toLowerCase();

const el = (tag, className, ...children) => {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) if (child) node.append(typeof child === "string" ? plain(child) : child);
  return node;
};

const button = (text, action, className = "") => {
  const node = el("button", className, text);
  node.addEventListener("click", action);
  return node;
};

const outcome = (answer) => {
  const name = outcomeOf(answer), stage = name === "unknown" ? "" : words(name);
  if (answer.h) return el("span", "fair", "½ half credit");
  if (isWrong(answer)) return el("span", "poor", "✗ " + (stage || "wrong"));
  return name === "right" ? el("span", "good", "✓ right") : el("span", "fair", "? " + stage);
};
