# The JSON routes. A method listed here is served over HTTP and described in gen/promptsieve.swagger.json.
type: google.api.Service
config_version: 3
http:
  rules:
    - selector: promptsieve.v1.ScannerService.Scan
      post: /v1/scan
      body: "*"
    - selector: promptsieve.v1.ScannerService.ReloadRules
      post: /v1/rules:reload
      body: "*"
    - selector: promptsieve.v1.ScannerService.GetRules
      get: /v1/rules
