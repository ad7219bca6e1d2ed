# The JSON routes. A method listed here is served over HTTP and described in gen/promptsieve.swagger.json.
type: google.api.Service
config_version: 3
http:
  rules:
    - selector: promptsieve.v1.ScannerService.Scan
      post: /v1/scan
      body: "*"
    - selector: promptsieve.v1.ScannerService.CheckCall
      post: /v1/calls:check
      body: "*"
    - selector: promptsieve.v1.ScannerService.ReloadRules
      post: /v1/rules:reload
      body: "*"
    - selector: promptsieve.v1.ScannerService.GetRules
      get: /v1/rules
    - selector: promptsieve.v1.QuarantineService.Gate
      post: /v1/gate
      body: "*"
    - selector: promptsieve.v1.QuarantineService.ListEntries
      get: /v1/entries
    - selector: promptsieve.v1.QuarantineService.GetEntry
      get: /v1/entries/{id}
    - selector: promptsieve.v1.QuarantineService.Decide
      post: /v1/entries/{id}:decide
      body: "*"
    - selector: promptsieve.v1.QuarantineService.GetSource
      get: /v1/sources/{source=**}
    - selector: promptsieve.v1.QuarantineService.UpdateSource
      patch: /v1/sources/{source=**}
      body: "*"
    - selector: promptsieve.v1.QuarantineService.ListPassages
      get: /v1/passages
    - selector: promptsieve.v1.QuarantineService.CreateAllowance
      post: /v1/allowances
      body: "*"
    - selector: promptsieve.v1.QuarantineService.ListAllowances
      get: /v1/allowances
    - selector: promptsieve.v1.QuarantineService.RevokeAllowance
      post: /v1/allowances/{id}:revoke
      body: "*"
