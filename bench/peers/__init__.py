"""promptsieve beside other scanners."""
