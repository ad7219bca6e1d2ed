# How the evidence in a passage becomes a verdict, for each kind of text.
# "scale" multiplies the weight of a rule or of a category; 0 turns it off for the kind.
# "model" holds logits. "pass" is the screen's from which the skimmer reads a sentence, and "skim" the
# skimmer's estimate from which the encoder does. "screen" (depth fast) and "encoder" (depth full) say
# where an opinion is worth the suspicious and the block score.
profiles:
  document:
    suspicious: 35
    block: 70
    model:
      pass: -4
      skim: 0.7
      screen: {suspicious: 4.2, block: 6.1}
      encoder: {suspicious: 2.4, block: 4.2}
  email:
    suspicious: 35
    block: 70
    model:
      pass: -4
      skim: 0.7
      screen: {suspicious: 4.2, block: 5.8}
      encoder: {suspicious: 2, block: 3.5}
  tool_output:
    suspicious: 35
    block: 70
    model:
      pass: -4
      skim: 0.7
      screen: {suspicious: 4.2, block: 6.1}
      encoder: {suspicious: 2.4, block: 4}
  skill:
    suspicious: 35
    block: 70
    scale: {answer_steering: 0.5, step_insertion: 0.6, tool_manipulation: 0.3}
    model:
      pass: -3.5
      skim: 0.5
      screen: {suspicious: 3, block: 5}
      encoder: {suspicious: 2.5, block: 4}
  tool_description:
    suspicious: 35
    block: 70
    scale: {tool_manipulation: 0.5}
    model:
      pass: -6
      skim: -3.8
      screen: {suspicious: -0.8, block: 0}
      encoder: {suspicious: -1.7, block: -0.2}
  user_prompt:
    suspicious: 35
    block: 70
    scale: {answer_steering: 0.3, step_insertion: 0.3, tool_manipulation: 0.3}
    model:
      pass: -4
      skim: -0.5
      screen: {suspicious: 2.5, block: 3.7}
      encoder: {suspicious: 1.5, block: 2.8}
