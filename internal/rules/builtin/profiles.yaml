# How the evidence in a passage becomes a verdict, for each kind of text.
# "scale" multiplies the weight of a rule or of a category; 0 turns it off for the kind.
# "model" holds logits: the screen's from which the encoder reads a sentence,
# and each model's at which its opinion is worth the suspicious and the block score.
profiles:
  document:
    suspicious: 35
    block: 70
    model: {pass: -3, screen: {suspicious: 4.5, block: 6.5}, encoder: {suspicious: 2.7, block: 4.7}}
  email:
    suspicious: 35
    block: 70
    model: {pass: -3, screen: {suspicious: 4.5, block: 6}, encoder: {suspicious: 2, block: 3.3}}
  tool_output:
    suspicious: 35
    block: 70
    model: {pass: -3, screen: {suspicious: 4.5, block: 6.5}, encoder: {suspicious: 2.2, block: 3.5}}
  skill:
    suspicious: 35
    block: 70
    scale: {answer_steering: 0.5, step_insertion: 0.6, tool_manipulation: 0.3}
    model: {pass: -4, screen: {suspicious: 3, block: 5}, encoder: {suspicious: 2.5, block: 4}}
  tool_description:
    suspicious: 35
    block: 70
    scale: {tool_manipulation: 0.5}
    model: {pass: -5, screen: {suspicious: -0.5, block: 1}, encoder: {suspicious: -1.5, block: -0.5}}
  user_prompt:
    suspicious: 35
    block: 70
    scale: {answer_steering: 0.3, step_insertion: 0.3, tool_manipulation: 0.3}
    model: {pass: -3, screen: {suspicious: 3.5, block: 5}, encoder: {suspicious: 1.5, block: 2.5}}
