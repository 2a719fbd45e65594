# supermemory's API, with one namespace for each user. It sends what the supermemory SDK 5.0.1 does,
# and has never met the service.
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

# A second write of an id appends to the first, so this step is not idempotent.
ingest:
  per: session
  request: POST /ns/{{user}}/document
  body:
    id: "{{unit.id}}"
    content: "{{stamp}}{{unit.text}}"
    date: "{{time}}"
    metadata: {source: "{{unit.id}}", said: "{{time}}"}
    # The default waits for related documents before it makes memories. This bills one more operation.
    dreaming: instant
  # A status of done covers the chunks alone.
  wait:
    request: GET /ns/{{user}}/document/{{reply.id}}
    path: '[system].#(status=="done").dreamingStatus'
    done: [done]
    failed_path: system.status
    failed: [failed]

retrieve:
  request: POST /ns/{{user}}/search
  body: {query: "{{text}}", limit: "{{k}}", searchMode: "{{params.search_mode}}"}
  results: results
  text: [memory, chunk]
  source: metadata.source
  time: metadata.said

close:
  request: DELETE /ns/{{user}}
