module characters

go 1.21
