openapi: 3.1.0
info:
  title: memeval serve
  version: "1"
  description: A long-term memory for many users. The POST routes at the top level are memeval's adapter protocol.
security: [{}, {token: []}]
paths:
  /hello:
    post:
      operationId: hello
      summary: Describe the system and its parameters
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: "#/components/schemas/Message"}}}
      responses:
        "200": {$ref: "#/components/responses/Description"}
        default: {$ref: "#/components/responses/Error"}
  /open:
    post:
      operationId: open
      summary: Make an empty user
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/UserRequest"}}}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /ingest:
    post:
      operationId: ingest
      summary: Store a session, making the user if this is the first; the same session twice is stored once
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/IngestRequest"}}}
      responses:
        "200": {$ref: "#/components/responses/Count"}
        default: {$ref: "#/components/responses/Error"}
  /retrieve:
    post:
      operationId: retrieve
      summary: Find what bears on a text, and remember nothing
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
      responses:
        "200": {$ref: "#/components/responses/Reply"}
        default: {$ref: "#/components/responses/Error"}
  /answer:
    post:
      operationId: answer
      summary: Answer a question or decline, and remember nothing
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
      responses:
        "200": {$ref: "#/components/responses/Reply"}
        default: {$ref: "#/components/responses/Error"}
  /chat:
    post:
      operationId: chat
      summary: Reply to a live message, and remember both; needs a chat model
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
      responses:
        "200": {$ref: "#/components/responses/Reply"}
        default: {$ref: "#/components/responses/Error"}
  /resume:
    post:
      operationId: resume
      summary: Count a user's sessions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/UserRequest"}}}
      responses:
        "200": {$ref: "#/components/responses/Count"}
        default: {$ref: "#/components/responses/Error"}
  /close:
    post:
      operationId: close
      summary: Delete a user
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/UserRequest"}}}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /users/{user}:
    parameters: [{$ref: "#/components/parameters/User"}]
    delete:
      operationId: deleteUser
      summary: Delete a user, as close does
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /users/{user}/profile:
    parameters: [{$ref: "#/components/parameters/User"}]
    get:
      operationId: profile
      summary: The user model, with the time and source of each entry
      responses:
        "200":
          description: The profile
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Error"}
  /users/{user}/clarifications:
    parameters: [{$ref: "#/components/parameters/User"}]
    get:
      operationId: clarifications
      summary: The questions to put to the user before an unclear correction can take effect
      responses:
        "200":
          description: The open questions, oldest first. Ingesting the user's reply settles one.
          content:
            application/json:
              schema:
                type: object
                required: [clarifications]
                properties:
                  clarifications: {type: array, items: {type: object, required: [question, reason]}}
        default: {$ref: "#/components/responses/Error"}
  /users/{user}/prompt:
    parameters: [{$ref: "#/components/parameters/User"}]
    post:
      operationId: prompt
      summary: A system prompt for a new session, with the past that bears on its opening text
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Topic"}}}
      responses:
        "200": {$ref: "#/components/responses/Prompt"}
        default: {$ref: "#/components/responses/Error"}
  /health:
    get:
      operationId: health
      summary: Whether the server is up
      security: []
      responses:
        "200": {$ref: "#/components/responses/Done"}
  /openapi.json:
    get:
      operationId: describe
      summary: This description
      security: []
      responses:
        "200":
          description: An OpenAPI document
          content: {application/json: {schema: {type: object}}}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed when the server was started with MEMEVAL_TOKEN}
  parameters:
    User: {name: user, in: path, required: true, schema: {type: string}}
  responses:
    Description:
      description: What the system offers
      content: {application/json: {schema: {$ref: "#/components/schemas/Description"}}}
    Done:
      description: It is done
      content: {application/json: {schema: {$ref: "#/components/schemas/Done"}}}
    Count:
      description: How many sessions the user has
      content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}
    Reply:
      description: What was found or answered
      content: {application/json: {schema: {$ref: "#/components/schemas/Reply"}}}
    Prompt:
      description: The system prompt
      content: {application/json: {schema: {$ref: "#/components/schemas/Prompt"}}}
    Error:
      description: Why the request failed
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Message:
      type: object
      properties:
        id: {type: integer, description: Copied into the reply}
        op: {type: string, description: The operation of the path; it may be left out}
    UserRequest:
      allOf: [{$ref: "#/components/schemas/Message"}]
      required: [user]
      properties:
        user: {type: string, minLength: 1, maxLength: 256}
        sessions: {type: integer, description: The request fails as lost if the user has fewer sessions than this}
        params: {$ref: "#/components/schemas/Params"}
    IngestRequest:
      allOf: [{$ref: "#/components/schemas/UserRequest"}]
      required: [session]
      properties:
        session:
          type: object
          required: [turns]
          properties:
            id: {type: string, description: Unique within the user. Give one to make it safe to send the session again}
            time: {type: string, format: date-time, description: When the session took place. The server never reads its own clock}
            turns: {type: array, items: {$ref: "#/components/schemas/Turn"}}
    Topic:
      type: object
      properties:
        text: {type: string}
        time: {type: string, format: date-time, description: The moment of asking}
        summary: {type: boolean, description: Asks for a summary and not for a short answer}
        k: {type: integer, minimum: 1}
        params: {$ref: "#/components/schemas/Params"}
    Question:
      allOf: [{$ref: "#/components/schemas/UserRequest"}, {$ref: "#/components/schemas/Topic"}]
      required: [text]
    Params:
      type: object
      description: Values for the parameters that hello lists
      additionalProperties: {type: string}
    Turn:
      type: object
      description: A message as OpenAI, Anthropic, Gemini, LangChain or Vercel's AI SDK writes it is read too
      required: [role, content]
      properties:
        time: {type: string, format: date-time, description: When it was written. By default the session's time}
        id: {type: string, description: Unique within the user}
        role: {enum: [user, assistant]}
        speaker: {type: string}
        content: {type: string}
    Usage:
      type: object
      properties:
        input_tokens: {type: integer}
        output_tokens: {type: integer}
    Description:
      type: object
      required: [ops]
      properties:
        id: {type: integer}
        protocol: {type: integer}
        name: {type: string}
        version: {type: string}
        ops: {type: array, items: {type: string}}
        cites: {type: boolean}
        learns: {type: boolean}
        concurrent: {type: boolean}
        idempotent: {type: boolean}
        parts: {type: object, additionalProperties: {type: string}}
        params:
          type: array
          items:
            type: object
            required: [name]
            properties:
              name: {type: string}
              default: {type: string}
              reingest: {type: boolean, description: It is set when the user is made}
    Done:
      type: object
      properties:
        id: {type: integer}
    Count:
      type: object
      required: [sessions]
      properties:
        id: {type: integer}
        sessions: {type: integer}
        left_out: {type: integer, description: System and tool messages that were not stored}
        usage: {$ref: "#/components/schemas/Usage"}
    Reply:
      type: object
      required: [results]
      properties:
        id: {type: integer}
        text: {type: string, description: The answer}
        declined: {type: boolean}
        gated: {type: boolean, description: It declined before reading}
        support: {type: number, minimum: 0, maximum: 1, description: Confidence that the memory holds an answer}
        sources: {type: array, items: {type: string}, description: "Ids of the retrieved turns or sessions, best first"}
        results:
          type: array
          items:
            type: object
            properties:
              text: {type: string, description: The memory's own words}
              turns: {type: array, items: {$ref: "#/components/schemas/Turn"}}
              sources: {type: array, items: {type: string}}
              time: {type: string, format: date-time}
        context_tokens: {type: integer}
        usage: {$ref: "#/components/schemas/Usage"}
        trace: {type: object}
    Prompt:
      type: object
      required: [prompt]
      properties:
        prompt: {type: string}
    Error:
      type: object
      required: [error]
      properties:
        error: {type: string}
        code: {enum: [invalid, lost, fatal, retry]}
