# mem0's hosted platform. It sends what the mem0ai SDK 2.2.1 does, and has never met the service. The
# SDK does not wait for a write, so that step follows the API reference.
name: mem0-platform
url: "{{env.MEM0_PLATFORM_URL}}"
env:
  MEM0_PLATFORM_URL: https://api.mem0.ai
  MEM0_API_KEY: required
headers:
  Authorization: "Token {{env.MEM0_API_KEY}}"
durable: true

ingest:
  per: session
  request: POST /v3/memories/add/
  body:
    user_id: "{{user}}"
    timestamp: "{{unix}}"
    messages:
      $each_turn: {role: "{{turn.role}}", content: "{{stamp}}{{turn.line}}"}
    metadata: {source: "{{unit.id}}", said: "{{time}}"}
  wait:
    request: GET /v1/event/{{reply.event_id}}/
    path: status
    done: [SUCCEEDED]
    failed: [FAILED]

retrieve:
  request: POST /v3/memories/search/
  body: {query: "{{text}}", filters: {user_id: "{{user}}"}, top_k: "{{k}}", reference_date: "{{date}}"}
  results: results
  text: memory
  source: metadata.source
  time: metadata.said

close:
  request: DELETE /v1/memories/
  query: {user_id: "{{user}}"}
