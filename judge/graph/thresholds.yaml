# Cosines at which two texts count as alike. The type Thresholds explains each.

# For sentence-transformers/all-MiniLM-L6-v2.
default:
  merge: 0.80
  semantic: 0.50
  relation: 0.60
  relation_short: 0.60
  relation_numeric: 0.60
  relation_exclusive: 0.80
  object_negation: 0.85
  object_antonym: 0.80
  object_unrelated: 0
  object_exclusive: 0.35
  object_same_type: 0.85
  object_drift: 0.45
  object_mild_drift: 0.60
  statement_related: 0.20
  inference: 0.50 # a chance, under weights.json
  sentences: 4

# Those of the code that was released with SKG-Eval, for all-mpnet-base-v2.
official:
  published: true
  merge: 0.80
  semantic: 0.50
  relation: 0.50
  relation_short: 0.30
  relation_numeric: 0.70
  relation_exclusive: 0.85
  object_negation: 0.40
  object_antonym: 0.10
  object_unrelated: 0.10
  object_exclusive: 0.35
  object_same_type: 0.85
  object_drift: 0.40
  object_mild_drift: 0.75
  sentences: 0
