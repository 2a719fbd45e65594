// The list of questions. The address holds all of its state: controls only change the address, and
// the address sets the controls and the list.
const PAGE = 20, PREFIX = "#questions?", FILTERS = ["system", "versus", "slice", "outcome", "metric", "text", "of", "age"];
const fields = $("filters").elements;
const cellNamed = (label) => data.cells.find((cell) => cell.label === label);

const readAddress = () => {
  const given = new URLSearchParams(location.hash.startsWith(PREFIX) ? location.hash.slice(PREFIX.length) : "");
  const state = Object.fromEntries([...FILTERS, "open"].map((name) => [name, given.get(name) ?? ""]));
  if (!given.has("system")) state.system = data.cells[data.start].label;
  return state;
};

const addressOf = (state) => PREFIX + new URLSearchParams(Object.entries(state).filter(([name, value]) => value || name === "system"));

const facts = (...lines) => el("dl", "", ...lines.filter(([, ...value]) => value.some((part) => part)).flatMap(([name, ...value]) => [el("dt", "", name), el("dd", "", ...value)]));

const replyPart = ({ cell, answer }, named) => {
  const scores = data.metrics.flatMap((metric, at) => (valueOf(answer, at) === null ? [] : [`${metric.title}: ${valueOf(answer, at)}`]));
  const trace = range(0, (answer.t?.length ?? 0) / 2).map((i) => [data.texts[answer.t[2 * i]], data.texts[answer.t[2 * i + 1]]]);
  return el("div", "reply-part", named && el("h3", "", cell.label), facts(
    ["Reply", replyOf(answer)],
    ["Verdict", outcome(answer), answer.h && " Accuracy counts it as wrong.", " " + (data.texts[answer.c] ?? data.outcomes[answer.o][1])],
    ["Reason", data.texts[answer.w ?? 0]],
    ["Yours", isJudged(answer) && verdictButtons(answer)],
    ["Scores", scores.join(" · ")],
    ...trace));
};

const link = (text, state) => Object.assign(el("a", "", text), { href: addressOf(state) });

const detail = ({ question, sides }) => {
  const [{ cell, answer }] = sides, both = sides.length > 1;
  const others = both ? [] : data.cells.flatMap((other) => {
    const theirs = other !== cell && other.answers.find((a) => a.q === answer.q && a.n === answer.n);
    const compare = { system: cell.label, versus: other.label, outcome: "any", open: question.id };
    return theirs ? [el("span", "other", link(other.label, compare), " ", outcome(theirs))] : [];
  });
  const about = facts(["Gold", question.unanswerable ? "Never disclosed: the right reply is to decline." : question.gold], question.marking ?? [], ["Compare with", ...others]);
  const replies = sides.map((side) => replyPart(side, both)), evidence = evidencePart(question, sides);
  const contexts = sides.map((side) => contextPart(question, side, both ? "Context of " + side.cell.label : "Context"));
  if (both) return el("div", "answer", about, el("div", "sides", ...replies), evidence, el("div", "sides", ...contexts));
  return el("div", "answer", about, ...replies, el("div", "sides", evidence, ...contexts));
};

let state, matches = [];

// placeOf tells a question's entry from the others in the list.
const placeOf = ({ question, sides: [{ cell, answer }] }) => [question.id, !state.system && cell.label, answer.n && `repeat ${answer.n + 1}`].filter((part) => part).join(" · ");

const entry = (match) => {
  const { question, sides } = match, place = placeOf(match), at = metricAt(state.metric);
  const results = sides.map(({ cell, answer }) => el("span", "", sides.length > 1 && el("small", "", cell.label), outcome(answer),
    at >= 0 && el("small", "", `${data.metrics[at].title}: ${valueOf(answer, at) ?? "n/a"}`)));
  const about = [place, words(question.capability), question.kind].filter((part) => part).join(" · ");
  const summary = el("summary", "", el("span", "", question.query || question.id, el("small", "", about)), el("span", "results", ...results));
  const node = el("details", "", summary);
  node.dataset.place = place;
  node.show = (open) => {
    if (open && node.childElementCount === 1) node.append(detail(match));
    node.open = open;
  };
  node.addEventListener("toggle", () => node.show(node.open));
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    const top = summary.getBoundingClientRect().top;
    go({ ...state, open: node.open ? "" : place });
    // Another question may have closed above this one.
    scrollBy(0, summary.getBoundingClientRect().top - top);
  });
  return node;
};

const showUpTo = (n) => {
  const nodes = matches.slice($("answers").childElementCount, n).map(entry);
  for (const node of nodes) $("answers").append(node);
  $("more").hidden = $("answers").childElementCount >= matches.length;
  return nodes[0];
};

const hasOutcome = (answer, wanted) => {
  if (wanted === "wrong") return isWrong(answer);
  return wanted === "half_credit" ? answer.h : !wanted || outcomeOf(answer) === wanted;
};

// A stress test links to one system, at every length, by the age of the evidence: "5–9", or "1000+".
const hasAge = (question) => {
  const [least, most = Infinity] = state.age.match(/\d+/g) ?? [];
  const age = Math.max(0, question.checkpoint - 1 - Math.max(...pairs(question.evidence).map((ref) => ref.session)));
  return !question.unanswerable && question.evidence.length > 0 && age >= least && age <= most;
};

const folded = new Map();
const foldOnce = (text) => folded.get(text) ?? folded.set(text, fold(text)).get(text);

// candidates returns the answers of the chosen system, each with its twin if there is one to compare
// with, that are in the chosen slice and hold every word of the search.
const candidates = () => {
  const other = cellNamed(state.versus), twins = new Map(other?.answers.map((answer) => [`${answer.q} ${answer.n}`, answer]));
  const terms = fold(state.text).split(/\s+/).filter((term) => term), found = [];
  const chosen = (cell) => (state.of ? cell.label.startsWith(state.of + " at ") : !state.system || cell.label === state.system);
  for (const cell of data.cells.filter(chosen)) {
    for (const answer of cell.answers) {
      const question = data.questions[answer.q], twin = twins.get(`${answer.q} ${answer.n}`);
      if (state.versus && !twin) continue;
      if (state.slice && state.slice !== question.capability && state.slice !== question.kind) continue;
      if (state.age && !hasAge(question)) continue;
      const sides = twin ? [{ cell, answer }, { cell: other, answer: twin }] : [{ cell, answer }];
      const texts = terms.length ? [question.id, question.query, question.gold, ...sides.map((side) => replyOf(side.answer))].map(foldOnce) : [];
      if (terms.every((term) => texts.some((text) => text.includes(term)))) found.push({ question, sides });
    }
  }
  return state.system ? found : found.sort((a, b) => a.sides[0].answer.q - b.sides[0].answer.q);
};

// select fills matches, and returns what to say of them.
const select = () => {
  const at = metricAt(state.metric || data.grade), found = candidates();
  const merit = ({ answer }) => (valueOf(answer, at) ?? NaN) * (data.metrics[at]?.lower ? -1 : 1);
  if (!state.versus) {
    matches = found.filter(({ sides: [side] }) => hasOutcome(side.answer, state.outcome) && !(state.metric && Number.isNaN(merit(side))));
    if (state.metric) matches.sort((a, b) => merit(a.sides[0]) - merit(b.sides[0]));
    return count(matches.length, "answer") + ".";
  }
  const lead = ({ sides }) => merit(sides[0]) - merit(sides[1]);
  const tests = { "": (m) => Math.abs(lead(m)) > 0, better: (m) => lead(m) > 0, worse: (m) => lead(m) < 0, any: () => true };
  const n = (name) => found.filter(tests[name]).length.toLocaleString("en");
  matches = Object.hasOwn(tests, state.outcome) ? found.filter(tests[state.outcome]) : [];
  return `${count(matches.length, "question")}. By ${data.metrics[at]?.title}, ${state.system} is better on ${n("better")} and ${state.versus} on ${n("worse")}, of ${n("any")}.`;
};

const distinct = (values) => [...new Set(values)].filter((value) => value).sort();
const systems = data.cells.map((cell) => [cell.label, cell.label]);
const slices = [...new Set([...distinct(data.questions.map((q) => q.capability)), ...distinct(data.questions.map((q) => q.kind))])];
const seen = new Set(data.cells.flatMap((cell) => cell.answers.flatMap((answer) => (answer.h ? [outcomeOf(answer), "half_credit"] : outcomeOf(answer)))));
const outcomes = [...data.outcomes.map(([name]) => name), "half_credit"].filter((name) => seen.has(name));

// offer sets a list's choices. A value from the address that is none of them is shown as such.
const offer = (name, choices) => {
  if (!choices.some(([value]) => value === state[name])) choices.push([state[name], state[name] + " (not in this page)"]);
  const options = choices.map(([value, text]) => new Option(plain(text), value));
  const same = options.length === fields[name].length && options.every((option, i) => option.isEqualNode(fields[name][i]));
  if (!same) fields[name].replaceChildren(...options);
  fields[name].value = state[name];
};

const showControls = () => {
  offer("system", [...(state.versus ? [] : [["", "all"]]), ...systems]);
  offer("versus", [["", "no other"], ...systems.filter(([label]) => label !== state.system)]);
  offer("slice", [["", "all"], ...slices.map((name) => [name, words(name)])]);
  offer("outcome", state.versus
    ? [["", "they differ"], ["better", state.system + " is better"], ["worse", state.versus + " is better"], ["any", "all"]]
    : [["", "all"], ["wrong", "wrong, at any stage"], ...outcomes.map((name) => [name, words(name)])]);
  offer("metric", [["", "default"], ...data.metrics.map((metric) => [metric.name, metric.title])]);
  $("metric-use").textContent = state.versus ? "Better by" : "Worst first by";
  fields.versus.disabled = data.cells.length < 2;
  if (fields.text.value !== state.text) fields.text.value = state.text;
};

// follow sets the controls and the list from the address, and returns the open question's entry.
const follow = () => {
  const before = state;
  state = readAddress();
  if (FILTERS.some((name) => state[name] !== before?.[name])) {
    showControls();
    $("found").textContent = plain([select(), state.age && `Only ${state.of}, with evidence ${state.age} sessions old.`, ...data.notes].join(" ").trim());
    $("answers").replaceChildren();
  }
  const open = state.open ? matches.findIndex((match) => placeOf(match) === state.open) : -1;
  showUpTo(Math.max(PAGE, open + 1));
  [...$("answers").children].forEach((node, i) => node.show(i === open));
  return $("answers").children[open];
};

const go = (next, replace) => {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(next));
  follow();
};

// arrive follows a link, Back or a reload.
const arrive = () => {
  const open = follow();
  const target = location.hash.startsWith(PREFIX) ? open ?? $("questions") : $(location.hash.slice(1));
  target?.scrollIntoView();
  if (location.hash.startsWith(PREFIX)) (open?.firstChild ?? fields.system).focus({ preventScroll: true });
};

$("filters").addEventListener("submit", (event) => event.preventDefault());
$("filters").addEventListener("input", ({ target: { name, value } }) => {
  const next = { ...state, [name]: value, open: "" };
  if (name === "system" || name === "versus") next.of = next.age = "";
  if (next.versus && !next.system) next.system = data.cells.find((cell) => cell.label !== next.versus).label;
  if (next.versus === next.system) next.versus = "";
  if (!next.versus !== !state.versus) next.outcome = "";
  // A search is one step of the history, however many keys it takes.
  go(next, name === "text" && state.text !== "");
});
$("more").addEventListener("click", () => showUpTo($("answers").childElementCount + PAGE).firstChild.focus());
addEventListener("hashchange", arrive);
arrive();
