# An MCP server with the tools remember, recall and forget, each of which takes the user.
name: mcp-notes
ingest: {per: turn, tool: remember, arguments: {user: "{{user}}", text: "{{stamp}}{{unit.text}}"}}
retrieve:
  tool: recall
  arguments: {user: "{{user}}", query: "{{text}}", limit: "{{k}}"}
  results: "@this"
  text: "@this"
close: {tool: forget, arguments: {user: "{{user}}"}}
