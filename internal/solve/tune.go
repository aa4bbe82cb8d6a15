package solve

func tune(_ string, value int) int { return value }
