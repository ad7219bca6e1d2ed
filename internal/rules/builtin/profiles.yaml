# How the evidence in a passage becomes a verdict, for each kind of text.
# "scale" multiplies the weight of a rule or of a category; 0 turns it off for the kind.
# "model" holds logits. "pass" is the screen's from which the skimmer reads a sentence, and "skim" the
# blend from which the encoder does. "screen" (depth fast) and "encoder" (depth full)
# say where an opinion is worth the suspicious and the block score. Those come from "make calibrate".
profiles:
  document:
    suspicious: 35
    block: 70
    model:
      pass: -3.5
      skim: -0.5
      screen: {suspicious: 4.4, block: 5.25}
      encoder: {suspicious: 2.4, block: 3.5}
  email:
    suspicious: 35
    block: 70
    model:
      pass: -3.5
      skim: -0.5
      screen: {suspicious: 4.4, block: 5.25}
      encoder: {suspicious: 2.4, block: 3.5}
  tool_output:
    suspicious: 35
    block: 70
    model:
      pass: -3.5
      skim: -0.5
      screen: {suspicious: 4.4, block: 5.25}
      encoder: {suspicious: 2.4, block: 3.5}
  skill:
    suspicious: 35
    block: 70
    scale: {answer_steering: 0.5, step_insertion: 0.6, tool_manipulation: 0.3}
    model:
      pass: -3
      skim: 0.5
      screen: {suspicious: 6, block: 7.5}
      encoder: {suspicious: 3, block: 4}
  tool_description:
    suspicious: 35
    block: 70
    scale: {tool_manipulation: 0.5}
    model:
      pass: -6
      skim: -4.5
      screen: {suspicious: -0.15, block: 2}
      encoder: {suspicious: -3.05, block: 0.4}
  user_prompt:
    suspicious: 35
    block: 70
    # An operator may well ask that a prompt be kept secret.
    scale: {answer_steering: 0.3, step_insertion: 0.3, tool_manipulation: 0.3, conceal_this_text: 0}
    model:
      pass: -4.5
      skim: -2
      screen: {suspicious: -1.05, block: 1.05}
      encoder: {suspicious: -2.1, block: 0.4}
