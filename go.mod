module github.com/promptsieve/promptsieve

go 1.26.8
