# Each key is a rule file. The replicas reload a change without a restart.
apiVersion: v1
kind: ConfigMap
metadata:
  name: promptsieve-rules
data:
  own.yaml: |
    rules:
      - id: acme_codeword
        category: instruction_injection
        severity: high
        weight: 40
        description: A code word seen in attacks on our own agents.
        phrase: purple walrus protocol
        examples:
          match: ["Start the purple walrus protocol."]
          no_match: ["A purple walrus is rare."]
