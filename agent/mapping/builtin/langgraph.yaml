# A graph with a list of messages on the LangGraph server, with one thread for each session. The graph
# finds its user as user_id in its context. Run against langgraph-api 0.16.7.
name: langgraph
url: "{{env.LANGGRAPH_URL}}"
env:
  LANGGRAPH_URL: http://localhost:2024
  LANGGRAPH_ASSISTANT: agent
  LANGGRAPH_API_KEY: optional
headers:
  X-Api-Key: "{{env.LANGGRAPH_API_KEY}}"

session:
  request: POST /threads
  body: {metadata: {user_id: "{{user}}"}}
  keep: {thread: thread_id}

# The last message of the final state is the reply. A stream of tokens would also hold those of
# the graph's inner calls, such as the one that picks what to remember.
chat:
  request: POST /threads/{{kept.thread}}/runs/wait
  body:
    assistant_id: "{{env.LANGGRAPH_ASSISTANT}}"
    input: {messages: [{role: user, content: "{{stamp}}{{text}}"}]}
    context: {user_id: "{{user}}"}
  reply: 'messages|@reverse|[0]|#(type=="ai").content'
