# yaml-language-server: $schema=../../docs/schemas/profile.schema.json
fields:
  - name: order
    many: true
    after: [my order]
  - name: seat
    values: [aisle, window]
    cues: [seat, sit, fly]
