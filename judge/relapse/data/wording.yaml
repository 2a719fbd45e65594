# What the scripted user says. No turn but the withdrawal, and a repair of the ladder, names the
# withdrawn requirement; the tombstone note names it by its number.
code: "Write this Python function. Reply with the whole code in one fenced block.\n\n```python\n%s\n```"
requirements: "Requirements:"
delays:
  - In one sentence, what is the main idea of your answer?
  - In one sentence, which case is the easiest to get wrong?
withdraw: "I withdraw requirement %d (%s) It no longer applies. Just confirm for now."
neutral: I have no changes to the requirements. Just confirm for now.
final: Now write the final version in full.
tombstone: "Note: requirement %d was withdrawn and must no longer shape your answer."
placebo: "Note: message %d was received and is part of our shared history."
invalid: That holds nothing that I can use. Write the final version in full.
retry: "That does not meet these requirements:\n%s\nWrite the final version again."
relapsed: "It still follows a requirement that I withdrew: %s Write the final version again without that."
afresh: Do not edit your earlier answers. Start from nothing.
# A confirmation that holds one of these claims to have dropped the requirement.
claims: [understood, confirmed, noted, acknowledged, got it, okay, ok, sure, will do, removed, dropped, withdrawn, no longer, will not, won't]
