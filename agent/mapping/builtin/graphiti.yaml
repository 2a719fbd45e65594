# Graphiti's REST service, with one group for each user. Written from its source: this mapping has
# never met that server.
name: graphiti
url: "{{env.GRAPHITI_URL}}"
env:
  GRAPHITI_URL: http://localhost:8000
durable: true

ingest:
  per: session
  request: POST /messages
  body:
    group_id: "{{user}}"
    messages:
      $each_turn:
        name: "{{turn.id}}"
        content: "{{turn.content}}"
        role_type: "{{turn.role}}"
        role: "{{turn.speaker}}"
        timestamp: "{{time}}"
  # The write is only queued, and has no status. The queue is worked in order, so it is done when
  # its last message has become an episode.
  wait:
    request: GET /episodes/{{user}}
    query: {last_n: 1000}
    path: "#.name"
    done: ["{{unit.last}}"]
    every: 2s
    within: 30m
    # One exception ends the only worker, and the server goes on accepting writes.
    stalled: 3m

# Facts name no turn, so recall is n/a.
retrieve:
  request: POST /search
  body: {group_ids: ["{{user}}"], query: "{{text}}", max_facts: "{{k}}"}
  results: facts
  text: fact
  time: valid_at
  # Facts that were superseded are found too.
  ended: invalid_at

close:
  request: DELETE /group/{{user}}
