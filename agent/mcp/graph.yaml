# The tools of the MCP reference memory server. It has one graph for each process, loses concurrent
# writes, and matches a whole query as a substring. No model decides what to store: each unit is an
# entity, named by its id and typed by its date.
name: mcp-memory
process_per_user:
  MEMORY_FILE_PATH: "{{dir}}/memory.jsonl"
parts:
  search: one call for each word

open:
  tool: read_graph
  empty: entities

ingest:
  per: turn
  tool: create_entities
  arguments:
    entities:
      - name: "{{unit.id}}"
        # The space keeps this required key in when there is no date.
        entityType: " {{date}}"
        observations:
          $each_turn: "{{turn.line}}"

retrieve:
  tool: search_nodes
  arguments: {query: "{{text}}"}
  per_word: true
  results: entities
  text: observations
  source: name
  time: entityType
