# yaml-language-server: $schema=../../docs/schemas/thresholds.schema.json
merge: 0.75
object_exclusive: 0.4
sentences: 6
