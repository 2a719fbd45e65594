# Zep Cloud's v4 API, with one thread for each session. It sends what the zep-cloud SDK 4.0.1 does,
# and has never met the service.
name: zep
url: "{{env.ZEP_URL}}/api/v4"
env:
  ZEP_URL: https://api.getzep.com
  ZEP_API_KEY: required
headers:
  Authorization: "Api-Key {{env.ZEP_API_KEY}}"
durable: true

open:
  request: POST /users
  body: {user_id: "{{user}}"}
  keep: {user: uuid, graph: graph_uuid}

session:
  request: POST /threads
  body: {user_uuid: "{{kept.user}}"}
  keep: {thread: uuid}

# A round at a time, as an assistant would send them.
ingest:
  per: round
  request: POST /threads/{{kept.thread}}/messages
  body:
    messages:
      $each_turn: {role: "{{turn.role}}", name: "{{turn.speaker}}", content: "{{turn.content}}", reference_time: "{{time}}"}
  wait:
    request: GET /tasks/{{reply.task.uuid}}
    path: status
    done: [succeeded]
    failed: [failed, partial]

# Facts name episodes and no turn, so recall is n/a.
retrieve:
  request: POST /graphs/{{kept.graph}}/search/edges
  query: {page_size: "{{k}}"}
  body: {query: "{{text}}"}
  results: items
  text: fact
  time: valid_at
  ended: invalid_at

close:
  request: DELETE /users/{{kept.user}}
