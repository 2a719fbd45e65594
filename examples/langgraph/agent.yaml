# All that memeval needs to benchmark app.py.
name: langgraph-example
url: "{{env.AGENT_URL}}"
env: {AGENT_URL: "http://127.0.0.1:8000"}

session:
  request: POST /threads
  body: {user: "{{user}}"}
  keep: {thread: thread.id}

chat:
  request: POST /threads/{{kept.thread}}/messages
  body: {message: "{{stamp}}{{text}}"}
  stream: sse
  reply: delta
  until: end

close:
  request: DELETE /users/{{user}}
