# mem0's self-hosted REST server. Written from its documentation and source: this mapping has never
# met that server. examples/mem0 drives the mem0ai library itself.
name: mem0
url: "{{env.MEM0_URL}}"
env:
  MEM0_URL: http://localhost:8888
  MEM0_API_KEY: optional
headers:
  X-API-Key: "{{env.MEM0_API_KEY}}"
durable: true
params:
  infer: {default: true, reingest: true}

ingest:
  per: session
  request: POST /memories
  body:
    user_id: "{{user}}"
    infer: "{{params.infer}}"
    # The API has no field for when something was said, and would take "yesterday" from today.
    messages:
      $each_turn: {role: "{{turn.role}}", content: "{{stamp}}{{turn.line}}"}
    metadata: {source: "{{unit.id}}", said: "{{time}}"}

retrieve:
  request: POST /search
  body: {query: "{{text}}", filters: {user_id: "{{user}}"}, top_k: "{{k}}"}
  results: results
  text: memory
  source: metadata.source
  time: metadata.said

# This takes an administrator's key. With any other, the users stay on the server.
close:
  request: DELETE /memories
  query: {user_id: "{{user}}"}
