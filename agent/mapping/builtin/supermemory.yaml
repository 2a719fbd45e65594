# supermemory's API, with one container tag for each user. Written from its documentation: this
# mapping has never met that server.
name: supermemory
url: "{{env.SUPERMEMORY_URL}}"
env:
  SUPERMEMORY_URL: https://api.supermemory.ai
  SUPERMEMORY_API_KEY: required
headers:
  Authorization: "Bearer {{env.SUPERMEMORY_API_KEY}}"
durable: true
params:
  search_mode: {default: hybrid}

ingest:
  per: session
  # A second write of a customId updates the first.
  idempotent: true
  request: POST /v3/documents
  body:
    containerTag: "{{user}}"
    customId: "{{user}}-{{unit.id}}"
    content: "{{date}}\n{{unit.text}}"
    metadata: {source: "{{unit.id}}", said: "{{time}}"}
  wait:
    request: GET /v3/documents/{{reply.id}}
    path: status
    done: [done]
    failed: [failed]

retrieve:
  request: POST /v4/search
  body: {q: "{{text}}", containerTag: "{{user}}", limit: "{{k}}", searchMode: "{{params.search_mode}}"}
  results: results
  text: [memory, chunk]
  source: metadata.source
  time: metadata.said

# This takes the key of an organisation's owner or admin.
close:
  request: DELETE /v3/container-tags/{{user}}
