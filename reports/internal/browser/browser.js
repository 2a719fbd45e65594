// The question browser. Text from the run enters the page only as text nodes, never as markup.
{
  const PAGE = 20, NEIGHBOURS = 2, FIRST_SOURCES = 5;
  const $ = (id) => document.getElementById(id);
  const data = JSON.parse($("questions-data").textContent);
  const words = (name) => name.replaceAll("_", " ");
  const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);
  const pairs = (flat) => range(0, flat.length / 2).map((i) => ({ session: flat[2 * i], turn: flat[2 * i + 1] }));
  const isWrong = (answer) => data.outcomes[answer.o][1] !== "";

  const el = (tag, className, ...children) => {
    const node = document.createElement(tag);
    if (className) node.className = className;
    node.append(...children.filter((child) => child));
    return node;
  };

  const button = (text, action) => {
    const node = el("button", "", text);
    node.addEventListener("click", action);
    return node;
  };

  const outcome = (answer) => {
    const name = data.outcomes[answer.o][0];
    if (isWrong(answer)) return el("span", "poor", "✗ " + (name === "unknown" ? "wrong" : words(name)));
    return name === "right" ? el("span", "good", "✓ right") : el("span", "fair", "? " + words(name));
  };

  // unit returns the positions of the turns that a retrieved source stands for.
  const unit = (session, turn, granularity) => {
    if (turn < 0 || granularity === "session") return range(0, session.roles.length);
    if (granularity !== "round") return [turn];
    const next = session.roles.indexOf("u", turn + 1);
    return range(turn, next < 0 ? session.roles.length : next);
  };

  // conversation shows some turns of a session, and all of them on request.
  const conversation = (view, position, title, turns) => {
    const session = view.history[position];
    if (!session) return el("p", "note", `${title}session ${position + 1}`);
    const body = el("div");
    const show = (wanted) => {
      const held = wanted.filter((i) => session.turns[i]);
      body.replaceChildren(...held.map((i) => {
        const evidence = view.evidence.some((ref) => ref.session === position && ref.turn === i);
        const rank = 1 + view.retrieved.findIndex((ref) => ref.session === position && unit(session, ref.turn, view.granularity).includes(i));
        const tags = [`turn ${i + 1}`, evidence && "evidence", rank && `retrieved at rank ${rank}`].filter((tag) => tag);
        return el("div", `turn${evidence ? " evidence" : ""}${rank ? " retrieved" : ""}`,
          el("b", "", session.turns[i][0]), el("small", "", tags.join(" · ")), el("p", "", session.turns[i][1]));
      }));
      if (held.length < wanted.length) body.append(el("p", "note", `${wanted.length - held.length} turns are left out to keep this page small.`));
    };
    const all = range(0, session.roles.length);
    let whole = false;
    const toggle = button("Whole session", () => {
      whole = !whole;
      show(whole ? all : turns);
      toggle.textContent = whole ? "Less" : "Whole session";
    });
    show(turns);
    const name = [`${title}${session.id}`, session.date].filter((part) => part).join(" · ");
    return el("div", "session", el("header", "", el("span", "", name), turns.length < all.length && toggle), body);
  };

  const evidenceSide = (view) => {
    const side = el("div", "", el("h3", "", "Evidence"));
    for (const position of new Set(view.evidence.map((ref) => ref.session))) {
      const marked = view.evidence.filter((ref) => ref.session === position).map((ref) => ref.turn);
      const turns = range(0, view.history[position]?.roles.length ?? 0)
        .filter((i) => marked.some((turn) => turn < 0 || Math.abs(turn - i) <= NEIGHBOURS));
      side.append(conversation(view, position, "", turns));
    }
    if (!view.evidence.length) side.append(el("p", "note", "The dataset names none."));
    return side;
  };

  const retrievedSide = (view, answer) => {
    const side = el("div", "", el("h3", "", "Retrieved"));
    for (const text of answer.p ?? []) side.append(el("div", "session", el("header", "", "In the system's own words"), el("div", "turn", el("p", "", data.texts[text]))));
    const source = (ref, i) => {
      const session = view.history[ref.session];
      const turns = session ? unit(session, ref.turn, view.granularity) : [];
      const evidence = turns.filter((turn) => view.evidence.some((e) => e.session === ref.session && e.turn === turn));
      return conversation(view, ref.session, `${i + 1}. `, turns.length <= 3 ? turns : evidence.length ? evidence : turns.slice(0, 1));
    };
    side.append(...view.retrieved.slice(0, FIRST_SOURCES).map(source));
    if (view.retrieved.length > FIRST_SOURCES) {
      const rest = button(`Show ${view.retrieved.length - FIRST_SOURCES} more`, () => {
        const nodes = view.retrieved.map(source).slice(FIRST_SOURCES);
        rest.replaceWith(...nodes);
        nodes[0].tabIndex = -1;
        nodes[0].focus();
      });
      side.append(rest);
    }
    if (!view.retrieved.length) side.append(el("p", "note", answer.r ? "Nothing was found." : "The system does not say."));
    return side;
  };

  const detail = ({ cell, answer, question }) => {
    const facts = el("dl");
    const fact = (name, ...value) => value.some((part) => part) && facts.append(el("dt", "", name), el("dd", "", ...value));
    fact("Gold", question.unanswerable ? "Never disclosed: the right reply is to decline." : question.gold);
    fact("Reply", data.texts[answer.a ?? 0]);
    fact("Verdict", isWrong(answer) ? el("span", "poor", "✗ wrong.") : outcome(answer), " ", data.outcomes[answer.o][1]);
    fact("Reason", data.texts[answer.w ?? 0]);
    fact("Scores", (answer.m ?? []).flatMap((value, i) => (value === null ? [] : [`${data.metrics[i]}: ${value}`])).join(" · "));
    const right = data.cells.filter((other) => other !== cell && other.answers.some((a) => a.q === answer.q && data.outcomes[a.o][0] === "right"));
    if (isWrong(answer) && data.cells.length > 1) fact("Right in", right.map((other) => other.label).join(", ") || "no other system");
    const view = {
      history: Object.hasOwn(data.histories ?? {}, question.user) ? data.histories[question.user] : {},
      evidence: pairs(question.evidence), retrieved: pairs(answer.r ?? []), granularity: cell.granularity,
    };
    return el("div", "answer", facts, el("div", "sides", evidenceSide(view), retrievedSide(view, answer)));
  };

  const entry = (match) => {
    const { cell, answer, question } = match;
    const about = [question.id, question.capability, question.kind, cell.label, answer.n && `repeat ${answer.n + 1}`].filter((part) => part);
    const node = el("details", "", el("summary", "", el("span", "", question.query || question.id, el("small", "", about.join(" · "))), outcome(answer)));
    node.addEventListener("toggle", () => node.append(detail(match)), { once: true });
    return node;
  };

  let matches = [];

  const showMore = () => {
    const shown = $("answers").childElementCount;
    const nodes = matches.slice(shown, shown + PAGE).map(entry);
    $("answers").append(...nodes);
    $("more").hidden = shown + PAGE >= matches.length;
    return nodes[0];
  };

  const filter = () => {
    const system = $("by-system").value, capability = $("by-capability").value, wanted = $("by-outcome").value;
    const text = $("by-text").value.trim().toLowerCase();
    matches = [];
    for (const cell of system === "" ? data.cells : [data.cells[system]]) {
      for (const answer of cell.answers) {
        const question = data.questions[answer.q];
        if (capability && question.capability !== capability) continue;
        if (wanted && (wanted === "wrong" ? !isWrong(answer) : data.outcomes[answer.o][0] !== wanted)) continue;
        if (text && ![question.id, question.query, question.gold, data.texts[answer.a ?? 0]].some((t) => t.toLowerCase().includes(text))) continue;
        matches.push({ cell, answer, question });
      }
    }
    if (system === "") matches.sort((a, b) => a.answer.q - b.answer.q);
    $("found").textContent = [`${matches.length.toLocaleString("en")} ${matches.length === 1 ? "answer" : "answers"}.`, ...data.notes].join(" ");
    $("answers").replaceChildren();
    showMore();
  };

  const seen = new Set(data.cells.flatMap((cell) => cell.answers.map((answer) => answer.o)));
  $("by-system").append(new Option("all", ""), ...data.cells.map((cell, i) => new Option(cell.label, i, false, i === data.start)));
  $("by-capability").append(new Option("all", ""), ...[...new Set(data.questions.map((q) => q.capability))].filter((c) => c).sort().map((c) => new Option(c)));
  $("by-outcome").append(new Option("all", ""), new Option("wrong, at any stage", "wrong"),
    ...data.outcomes.filter((_, i) => seen.has(i)).map(([name]) => new Option(words(name), name)));
  for (const id of ["by-system", "by-capability", "by-outcome", "by-text"]) $(id).addEventListener("input", filter);
  $("more").addEventListener("click", () => showMore().firstChild.focus());
  filter();
}
