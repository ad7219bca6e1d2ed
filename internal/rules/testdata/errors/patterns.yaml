lexicons:
  loop: a, @loop
  café: thé
  empty: "# to do"
  negation: not ..2 ever
rules:
  - id: acme_phrases
    category: test
    severity: low
    weight: 10
    description: Each line has one fault.
    phrase: |
      größe @secrets walrus
      purple (walrus | seal

      walrus ..x seal
      walrus ..30 seal ..30 otter
      [walrus] ..3
      walrus | seal
      walrus{,es
      walrus <mail>
      walrus "seal"
      walrus (seal | )
      walrus !seal
      walrus ![seal]
    regex: ['walrus(', '\d{4}', 'walrus.*seal']
    examples: {match: [walrus], no_match: [seal]}
  - id: acme_examples
    category: test
    severity: low
    weight: 10
    description: Its examples are the wrong way round.
    phrase: purple walrus
    kinds: email
    examples:
      match: [a grey walrus, {text: purple walrus, kind: skill}]
      no_match: ["\e[31m purple walrus"]
