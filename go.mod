module github.com/memeval/memeval

go 1.26.0
