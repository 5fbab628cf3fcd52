package hostile

import "math/rand/v2"

func pick[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

func oneIn(random *rand.Rand, n int) bool { return random.IntN(n) == 0 }

// between returns a number from least to most, both included.
func between(random *rand.Rand, least, most int) int { return least + random.IntN(most-least+1) }
