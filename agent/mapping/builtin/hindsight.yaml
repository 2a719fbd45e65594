# Hindsight's API, with one bank for each user. Run against hindsight-api-slim 1.1.0.
name: hindsight
url: "{{env.HINDSIGHT_URL}}/v1/default/banks"
env:
  HINDSIGHT_URL: http://localhost:8888
  HINDSIGHT_API_KEY: optional
headers:
  Authorization: "Bearer {{env.HINDSIGHT_API_KEY}}"
durable: true
concurrent: true
params:
  max_tokens: {default: 20000}

ingest:
  per: session
  # A second write of a document replaces the first.
  idempotent: true
  request: POST /{{user}}/memories
  body:
    async: false
    items:
      - {content: "{{unit.text}}", timestamp: "{{time}}", document_id: "{{unit.id}}"}
  input_tokens: usage.input_tokens
  output_tokens: usage.output_tokens

# Recall has a limit in tokens and none in results, so memeval keeps the first k.
retrieve:
  request: POST /{{user}}/memories/recall
  body:
    query: "{{text}}"
    max_tokens: "{{params.max_tokens}}"
    query_timestamp: "{{time}}"
    # Observations are left out: they are built some time after a write, and name no document.
    types: [world, experience]
  results: results
  text: text
  source: document_id
  time: mentioned_at

resume:
  request: GET /{{user}}/documents
  query: {limit: 1}
  count: total

close:
  request: DELETE /{{user}}
