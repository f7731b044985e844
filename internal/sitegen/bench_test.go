package sitegen

const benchmarkSeed = 1

var benchmarkSizes = []int{10_000, 100_000}
