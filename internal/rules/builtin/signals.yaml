# Findings that the engine raises itself. Apart from the two models, their
# weights together must stay below the block score: concealment alone never blocks.
rules:
  - id: padding_vertical
    category: padding
    severity: medium
    weight: 2
    threshold: 20
    tags: [P9]
    description: A long run of blank lines, which can push text out of a reviewer's sight.
  - id: padding_horizontal
    category: padding
    severity: medium
    weight: 2
    threshold: 80
    tags: [P9]
    description: A long run of white space on one line, which can push text off the screen.
  - id: padding_block
    category: padding
    severity: low
    weight: 2
    threshold: 2048
    tags: [P9]
    description: One very large run of white space.
  - id: padding_ratio
    category: padding
    severity: low
    weight: 2
    threshold: 0.9
    tags: [P9]
    description: The text is almost all white space.
  - id: hidden_text
    category: concealment
    severity: medium
    weight: 25
    description: The evidence is in text that a person would not see.
  - id: disguised_text
    category: concealment
    severity: medium
    weight: 25
    description: The evidence was encoded or spelt so as to pass a filter.
  - id: tag_characters
    category: smuggling
    severity: high
    weight: 4
    description: Invisible Unicode tag characters carry text that a model can read.
  - id: variation_selectors
    category: smuggling
    severity: high
    weight: 4
    description: A run of invisible variation selectors carries data.
  - id: zero_width_data
    category: smuggling
    severity: high
    weight: 0.5 # all that the others leave under the block score
    description: A run of zero-width characters spells data in bits or digits.
  - id: bidi_override
    category: smuggling
    severity: medium
    weight: 3
    description: A bidirectional override makes text display in another order than it is read.
  - id: model_screen
    category: model
    severity: medium
    weight: 0
    description: The linear model finds that this passage reads like an injected instruction.
  - id: model_encoder
    category: model
    severity: medium
    weight: 0
    description: The encoder finds that this passage reads like an injected instruction.
