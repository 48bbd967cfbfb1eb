# The three ways to improve an item. Try: steelyard upgrade . --track deep_forge

# A currency is a resource. The others, metal and chemicals, are made by the colony.
resources:
  gold: {name: Gold, notes: Relic coin from the ruins. The smiths take nothing else.}

upgrades:
  # Each level is less likely and dearer than the last. A failure costs only the attempt.
  classic:
    name: Smithing
    max_level: 15
    # Formulas read these by name, and the editor gives each a slider.
    params: {base_rate: 0.8, decay: 0.93, base_cost: 100, growth: 1.15}
    success: base_rate * decay ^ level   # the chance of going from `level` to `level + 1`
    cost:
      gold: base_cost * growth ^ level   # paid at every attempt
    bonus: 5 * level                     # percent added to the item

  # Long odds, but bad luck has an end: `fails` counts the failures in a row at one level.
  tempering:
    name: Cold tempering
    max_level: 10
    params: {base_rate: 0.6, decay: 0.82, mercy: 0.04}
    success: min(1, base_rate * decay ^ level + mercy * fails)
    pity: 12                             # the twelfth attempt in a row is certain
    cost:
      metal: 4 + 2 * level
      chemicals: 1 + floor(level / 2)
    bonus: 6 * level

  # The builders' own forge gives the most, and takes the most.
  deep_forge:
    name: Deep forge
    max_level: 12
    params: {base_rate: 0.95, falloff: 0.055, base_cost: 150, growth: 1.25, shatter: 0.05}
    success: max(0.05, base_rate - falloff * level)
    cost:
      gold: round(base_cost * growth ^ level)
      metal: 5 + level
    bonus: 4 * level + level ^ 2 / 2
    pity_drops: 2                        # after two drops in a row, the next attempt is certain
    # A field under `levels` replaces the track's own at those levels.
    levels:
      5-8:
        # These chances are shares of the failures. The rest keep the level.
        on_fail:
          - {chance: 50%, to: level - 1}
      9-11:
        on_fail:
          - {chance: 70%, to: level - 1}
          - {chance: shatter, destroy: true, to: 5, cost: {gold: 4000}}   # a replacement starts at +5
