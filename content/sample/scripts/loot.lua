-- Does the loot follow the design? From the pack's folder: steelyard run . scripts/loot.lua

-- Every analysis is a function, and takes the command line's options as a table.
local blade = {base = "ember_blade", level = 40, rarity = "rare"}
local exact = odds(blade).metrics
expect.equal(exact["affix.cold_damage"], 0, "cold on a heated blade")
expect.between(exact["affix.fire_damage"], 0.2, 0.6, "fire on a heated blade")

-- A roller deals single items, for rules that no metric covers. A seed always deals the same ones.
local roller = new_roller(blade)
local rolls, burning, best = 5000, 0, nil
for _ = 1, rolls do
  local item = roller:roll()
  assert(not (item:has("fire_damage") and item:has("shock_damage")), "two elements on one item")
  if item:has("fire_damage") then burning = burning + 1 end
  if not best or item:stat("fire") > best:stat("fire") then best = item end
end
-- A sampled share needs a margin: this one is over four standard errors.
expect.near(burning / rolls, exact["affix.fire_damage"], 0.03, "share of rolls with fire")
print("The hottest of " .. rolls .. " blades:")
print(best)

-- pack.ids lists a section, so this also covers the bases that are added later.
for _, base in ipairs(pack.ids("bases")) do
  local early = odds{base = base, level = 1, rarity = "rare", has = "fire_damage:epic"}
  expect.equal(early.metrics.match, 0, "epic fire at level 1 on " .. base)
end

-- Edits stay in memory. A sale of a fifth off should take just a fifth off the bill.
local function gold_to_ten()
  return upgrade{track = "classic", to = 10}.metrics["cost.gold.mean"]
end
local usual = gold_to_ten()
local price = "upgrades.classic.params.base_cost"
pack.set(price, pack.get(price) * 0.8)
expect.near(gold_to_ten(), usual * 0.8, "0.1%", "gold to +10 in the sale")
pack.reset()
print(string.format("Smithing to +10 takes %.0f gold on average.", usual))
