# Letta, with one agent for each user and one conversation for each session. It sends what the
# letta-client SDK 1.12.1 does, and has never met the service.
name: letta
url: "{{env.LETTA_URL}}/v1"
env:
  LETTA_URL: https://api.letta.com
  LETTA_API_KEY: optional
  LETTA_MODEL: openai/gpt-4o-mini
headers:
  Authorization: "Bearer {{env.LETTA_API_KEY}}"
durable: true

open:
  request: POST /agents/
  body:
    name: "{{user}}"
    model: "{{env.LETTA_MODEL}}"
    memory_blocks:
      - {label: human, value: ""}
      - {label: persona, value: I am an assistant who remembers what the user tells me.}
  keep: {agent: id}

session:
  request: POST /conversations/
  query: {agent_id: "{{kept.agent}}"}
  body: {}
  keep: {conversation: id}

chat:
  request: POST /conversations/{{kept.conversation}}/messages
  body: {input: "{{stamp}}{{text}}", stream_tokens: true}
  stream: sse
  filter: {message_type: assistant_message}
  fails: {message_type: error_message}
  reply: content
  input_tokens: prompt_tokens
  output_tokens: completion_tokens

close:
  request: DELETE /agents/{{kept.agent}}
