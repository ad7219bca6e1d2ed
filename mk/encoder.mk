.PHONY: generate-asm

generate-asm: ## Regenerate the vector kernels and everything else behind go:generate in internal/
	go generate ./internal/...
