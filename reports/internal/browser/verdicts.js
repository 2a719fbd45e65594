// The reader's own verdicts. One belongs to a question and a reply's text, as in `score --verdicts`.
const STORE = "memeval verdicts " + data.dataset, ACCURACY = metricAt("accuracy");
const keyOf = (answer) => JSON.stringify([data.questions[answer.q].id, data.questions[answer.q].query, replyOf(answer)]);
const isJudged = (answer) => valueOf(answer, ACCURACY) !== null;

// A browser may refuse a page its storage. The verdicts then last until the page is left.
let verdicts = new Map();
try {
  verdicts = new Map(JSON.parse(localStorage.getItem(STORE)));
} catch {}

const setVerdicts = (change) => {
  change();
  try {
    localStorage.setItem(STORE, JSON.stringify([...verdicts]));
  } catch {}
  for (const node of document.querySelectorAll(".disagree button")) node.refresh();
  showTotals();
};

const verdictButtons = (answer) => {
  const key = keyOf(answer);
  return el("span", "disagree", ...[true, false].map((correct) => {
    const toggle = () => (verdicts.get(key) === correct ? verdicts.delete(key) : verdicts.set(key, correct));
    const node = button(correct ? "Mark right" : "Mark wrong", () => setVerdicts(toggle), "plain");
    node.refresh = () => (node.ariaPressed = verdicts.get(key) === correct);
    node.refresh();
    return node;
  }));
};

// showTotals gives each accuracy that the verdicts would change.
const showTotals = () => {
  const lines = [];
  for (const cell of verdicts.size ? data.cells : []) {
    const totals = new Map([["accuracy", [0, 0, 0]]]);
    for (const answer of cell.answers.filter(isJudged)) {
      const was = valueOf(answer, ACCURACY), now = Number(verdicts.get(keyOf(answer)) ?? was);
      for (const name of ["accuracy", words(data.questions[answer.q].capability)].filter((name) => name)) {
        const [n, before, after] = totals.get(name) ?? [0, 0, 0];
        totals.set(name, [n + 1, before + was, after + now]);
      }
    }
    const changes = [...totals].filter(([, [, before, after]]) => before !== after)
      .map(([name, [n, before, after]]) => `${name} ${(before / n).toFixed(3)} → ${(after / n).toFixed(3)}`);
    if (changes.length) lines.push(el("p", "", el("b", "", cell.label + ": "), changes.join(", ")));
  }
  $("totals").replaceChildren(...lines, el("p", "note", `${count(verdicts.size, "verdict")} of yours${lines.length ? "" : ", and no total changes"}. `,
    "Save, then apply with: memeval score RUN --verdicts verdicts.jsonl"));
  $("verdicts").hidden = !verdicts.size;
};

$("save-verdicts").addEventListener("click", () => save("verdicts.jsonl", "application/jsonl", [...verdicts].map(([key, correct]) => {
  const [question_id, question, hypothesis] = JSON.parse(key);
  return JSON.stringify({ question_id, question, hypothesis, correct }) + "\n";
}).join("")));
$("clear-verdicts").addEventListener("click", () => confirm(`Drop ${count(verdicts.size, "verdict")}?`) && setVerdicts(() => verdicts.clear()));
showTotals();
