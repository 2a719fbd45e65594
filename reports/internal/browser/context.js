// The evidence and the context of a reply, in their conversation.
const NEIGHBOURS = 2, SHORT = 3, COMMON = 3;
const WORD = /\p{Script=Han}|[\p{L}\p{N}\p{M}]+/gu;
const covers = (refs, session, turn) => refs.some((ref) => ref.session === session && (ref.turn < 0 || ref.turn === turn));

// sharedWords finds where a reply's words stand in some texts, as shared in marks.go does. It
// returns the spans of each text, by the text.
const sharedWords = (reply, texts) => {
  const wanted = (reply.match(WORD) ?? []).map((word) => word.toLowerCase());
  const all = [...new Set(texts)].flatMap((text) => [...text.matchAll(WORD)].map((m) => ({ text, word: m[0].toLowerCase(), from: m.index, to: m.index + m[0].length })));
  const spans = new Map();
  for (let start = 0; start < wanted.length;) {
    let places = [], length = 0, next = range(0, all.length);
    while (start + length < wanted.length) {
      next = next.filter((at) => all[at + length]?.word === wanted[start + length] && all[at + length].text === all[at].text);
      if (!next.length) break;
      places = next;
      length++;
    }
    const telling = places.length <= COMMON && wanted.slice(start, start + length).join("").length > 3;
    for (const at of telling || length === wanted.length ? places : []) {
      spans.set(all[at].text, [...(spans.get(all[at].text) ?? []), [all[at].from, all[at + length - 1].to]]);
    }
    start += Math.max(length, 1);
  }
  return spans;
};

const marked = (text, spans) => {
  const parts = [];
  let done = 0;
  for (const [from, to] of (spans?.get(text) ?? []).sort((a, b) => a[0] - b[0])) {
    if (to <= done) continue;
    parts.push(text.slice(done, Math.max(from, done)), el("mark", "", text.slice(Math.max(from, done), to)));
    done = to;
  }
  return el("p", "", ...parts, text.slice(done));
};

const historyOf = (question) => (Object.hasOwn(data.histories ?? {}, question.user) ? data.histories[question.user] : {});
const elsewhere = (question, what) => el("p", "note", `${what} left out to keep this page small: memeval show RUN ${question.id} prints all.`);

// turnsOf returns the positions of the turns that some references to one session stand for.
const turnsOf = (session, refs, granularity) => refs.flatMap(({ turn }) => {
  if (turn < 0 || granularity === "session") return range(0, session.roles.length);
  if (granularity !== "round") return [turn];
  const next = session.roles.indexOf("u", turn + 1);
  return range(turn, next < 0 ? session.roles.length : next);
});

// conversation shows the first of some turns of a session, and all of them on request. The view
// says which words to mark and what to note beside a turn.
const conversation = (view, position, title, first, all) => {
  const session = historyOf(view.question)[position], evidence = pairs(view.question.evidence);
  if (!session) return el("p", "note", `${title}session ${position + 1}`);
  const body = el("div");
  const show = (wanted) => {
    const held = wanted.filter((i) => session.turns[i]);
    body.replaceChildren(...held.map((i) => {
      const isEvidence = evidence.some((ref) => ref.session === position && ref.turn === i);
      const notes = [`turn ${i + 1}`, isEvidence && "evidence", ...(view.notes?.(position, i) ?? [])].filter((note) => note);
      return el("div", isEvidence ? "turn evidence" : "turn", el("b", "", session.turns[i][0]), el("small", "", notes.join(" · ")),
        marked(view.textOf?.(position, i) ?? session.turns[i][1], view.spans));
    }));
    if (held.length < wanted.length) body.append(elsewhere(view.question, count(wanted.length - held.length, "turn")));
  };
  const toggle = button("", () => expand(toggle.ariaExpanded !== "true"), "expand");
  const expand = (whole) => {
    show(whole ? all : first);
    toggle.ariaExpanded = whole;
    toggle.textContent = whole ? "Less" : `All ${count(all.length, "turn")}`;
  };
  expand(false);
  const name = [`${title}${session.id}`, session.date].filter((part) => part).join(" · ");
  return el("div", "session", el("header", "", el("span", "", name), first.length < all.length && toggle), body);
};

const contextOf = (answer) => (answer.p ?? []).map((at) => ({ text: data.passages[at][0], refs: pairs(data.passages[at].slice(1)) }));
const quotedBy = (answer) => contextOf(answer).filter((passage) => passage.text === 0).flatMap((passage) => passage.refs);

// evidencePart shows the evidence once, and beside each turn of it who had it in view.
const evidencePart = (question, sides) => {
  const part = el("div", "evidence-part", el("h3", "", "Evidence")), evidence = pairs(question.evidence);
  const notes = (position, turn) => !covers(evidence, position, turn) ? [] : sides.filter(({ answer }) => quotedBy(answer).length).map(({ cell, answer }) =>
    `${covers(quotedBy(answer), position, turn) ? "in" : "not in"} the context${sides.length > 1 ? " of " + cell.label : ""}`);
  for (const position of new Set(evidence.map((ref) => ref.session))) {
    const all = range(0, historyOf(question)[position]?.roles.length ?? 0);
    const near = (i) => evidence.some((ref) => ref.session === position && (ref.turn < 0 || Math.abs(ref.turn - i) <= NEIGHBOURS));
    part.append(conversation({ question, notes }, position, "", all.filter(near), all));
  }
  if (!evidence.length) part.append(el("p", "note", "The dataset names none."));
  return part;
};

// contextPart shows all that the reader saw, and then what was retrieved and is not quoted there.
// Of a long passage, only the evidence and the turns with marks start open.
const contextPart = (question, { cell, answer }, heading) => {
  const history = historyOf(question), evidence = pairs(question.evidence), retrieved = pairs(answer.r ?? []);
  const context = contextOf(answer), quoted = quotedBy(answer);
  const reworded = (position, turn) => data.texts[answer.x?.[`${position} ${turn}`]];
  const textOf = (position, turn) => reworded(position, turn) ?? history[position].turns[turn]?.[1] ?? "";
  const notes = (position, turn) => [reworded(position, turn) !== undefined && "as the system reworded it"];
  const turns = (position, refs, granularity) => history[position] ? turnsOf(history[position], refs.filter((ref) => ref.session === position), granularity) : [];
  const sessionsOf = (refs) => [...new Set(refs.map((ref) => ref.session))];
  const texts = [...context.map((passage) => data.texts[passage.text] ?? ""), ...sessionsOf(quoted).flatMap((s) => turns(s, quoted).map((i) => textOf(s, i)))];
  const spans = sharedWords(answer.d ? "" : replyOf(answer), texts);
  const quote = (position, all, title, view) => {
    const telling = (i) => view.spans?.has(textOf(position, i)) || evidence.some((ref) => ref.session === position && ref.turn === i);
    const rank = 1 + retrieved.findIndex((ref) => ref.session === position && (!history[position] || turns(position, [ref], cell.granularity).includes(all[0])));
    return conversation({ question, ...view }, position, title + (rank ? `rank ${rank} · ` : ""), all.length <= SHORT && !title ? all : all.filter(telling), all);
  };

  const part = el("div", "context-part", el("h3", "", heading));
  for (const { text, refs } of context) {
    if (text < 0) part.append(elsewhere(question, "A passage is"));
    if (text > 0) part.append(el("div", "session", el("header", "", "In the system's own words"), el("div", "turn", marked(data.texts[text], spans))));
    for (const s of sessionsOf(refs)) part.append(text ? quote(s, turns(s, refs), "which rest on ", {}) : quote(s, turns(s, refs), "", { spans, textOf, notes }));
  }
  if (!context.length) part.append(el("p", "note", answer.r?.length === 0 ? "Nothing was found." : "The system shows none."));
  if (spans.size) part.append(el("p", "note", "Marked: the words that the reply shares with this context."));
  const cited = context.flatMap((passage) => passage.refs);
  const rest = retrieved.filter((ref) => !cited.some((c) => c.session === ref.session && (c.turn < 0 || !history[ref.session] || turns(ref.session, [ref], cell.granularity).includes(c.turn))));
  if (rest.length) part.append(el("h3", "", context.length ? "Retrieved, and not in the context" : "Retrieved"));
  for (const ref of rest) part.append(quote(ref.session, turns(ref.session, [ref], cell.granularity), "", {}));
  const closed = () => part.querySelectorAll('.expand[aria-expanded="false"]');
  if (closed().length > 1) part.firstChild.after(button("Open every turn", () => closed().forEach((toggle) => toggle.click())));
  return part;
};
