-- Can the settlers ride out a bad day? From the pack's folder: steelyard run . scripts/colony.lua

-- The analysis answers for whole runs. A sampled metric has a 95% interval.
local hour = colony{colony = "landing", runs = 200}
expect.at_most(hour.intervals["starved.chance"].low, 0.25, "chance that the landing starves")

-- new_colony gives one run to step, and to meddle with between ticks.
local outpost = new_colony{colony = "far_side"}

-- A listener hears of a changed stock at the end of each tick.
local least_food = outpost:amount("food")
outpost:subscribe("food", function(change) least_food = math.min(least_food, change.after) end)

-- Any event of the pack can be fired, also one that this colony never meets. It starts in the next tick.
outpost:step(60)
outpost:fire("blight")
outpost:step()
assert(outpost:active("blight"))

-- Consuming and building take all or nothing, and say which.
expect.equal(outpost:consume("chemicals", 1000), false, "spending more than there is")
expect.equal(outpost:build("thermal_tap"), false, "building without its tech")

-- Left alone, the outpost starves in the long night. Does a relief drop of metal, spent on digesters, save it?
local alone = new_colony{colony = "far_side"}
alone:finish()
expect.at_least(alone.starved_ticks, 1, "ticks of hunger without help")

outpost:produce("metal", 120)
for _ = 1, 2 do assert(outpost:build("digester"), "the drop pays for two digesters") end
outpost:finish()
expect.equal(outpost:copies("digester"), 2)
expect.at_most(outpost.starved_ticks, alone.starved_ticks / 2, "ticks of hunger with digesters")

-- The books balance, whatever a script has given or taken.
local booked = outpost:produced("metal") - outpost:consumed("metal") - outpost:wasted("metal")
expect.near(outpost:amount("metal"), pack.get("resources.metal.start") + booked, 1e-6, "metal")

print(string.format("Hungry for %d ticks alone, and for %d with digesters and a blight. Food fell to %.0f.",
  alone.starved_ticks, outpost.starved_ticks, least_food))
