rule: []
rules:
  - id: acme one
    category: test
    severity: severe
    wieght: 10
    description: &d A rule with several faults.
    phrase: walrus
    kinds: [email, sms]
    weak: perhaps
    examples:
      match:
        - Note: walrus
  - id: role_overide_ignore
    disabled: true
  - id: exfil_send_to
    weight: 80
    description: *d
  - id: exfil_send_to
  - weight: 3
  - id: padding_ratio
    threshold: 90
profiles:
  email:
    suspicious: 75
    scale: {nothing: 2}
    scale: {}
  letter: {}
