assert(upgrade{track = "whet", to = 1}.metrics["attempts.mean"] == 2)
