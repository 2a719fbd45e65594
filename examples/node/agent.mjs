// A memeval adapter that answers with the latest turn sharing the most words with the question,
// and declines under --param overlap=N. Swap in your own agent.
import { createInterface } from "node:readline";

const users = new Map();
const words = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));

async function handle({ op, user, session, text, params }) {
  if (op === "hello") {
    return { name: "node", version: "1", ops: ["ingest", "answer"], cites: true, params: [{ name: "overlap", default: "2" }] };
  }
  if (op === "open") users.set(user, []);
  else if (op === "close") users.delete(user);
  else if (!users.has(user)) return { error: "no such user", code: "lost" };
  else if (op === "ingest") {
    for (const turn of session.turns.filter((t) => t.role === "user" || t.speaker)) {
      users.get(user).push({ text: turn.content, sources: [turn.id], time: session.time });
    }
  } else if (op === "answer") {
    const asked = words(text);
    let best;
    let most = Number(params.overlap);
    for (const memory of users.get(user)) {
      const shared = [...words(memory.text)].filter((word) => asked.has(word)).length;
      if (shared >= most) [best, most] = [memory, shared];
    }
    return best ? { text: best.text, results: [best] } : { declined: true, results: [] };
  }
  return {};
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const reply = await handle(request).catch((error) => ({ error: String(error) }));
  console.log(JSON.stringify({ id: request.id, ...reply }));
}
