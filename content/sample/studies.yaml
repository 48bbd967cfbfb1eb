# A study is a saved question: an analysis, its options, and what you expect of the answer.
#
#   steelyard check  .                       do the expectations still hold?
#   steelyard check  . --against HEAD        and did anything move further than `change` allows?
#   steelyard diff   . --against HEAD        what did my changes do?
#   steelyard report . --out report.html     every study with its chart, to pass around
#
# `steelyard ANALYSIS . --csv metrics` lists the names that `expect` can use.

# A variant is a what-if with a name. A study can use one, and so can any command: --variant forge_festival
variants:
  forge_festival:
    name: Forge festival
    notes: For one week the deep forge shatters nothing, and charges a third less.
    set:
      upgrades.deep_forge.params.shatter: 0
      upgrades.deep_forge.params.base_cost: 100

studies:
  # Equipment. These answers are exact, so a bound can be as tight as you like.
  affix_spread:
    name: No affix crowds out the rest
    notes: A rare blade should surprise. Players stop reading items when one affix is on nearly all of them.
    run: odds
    with: {base: ember_blade, level: 40, rarity: rare}
    expect:
      affix.*: {max: 55%}                # `*` stands for any text, so new affixes are covered too

  affix_chase:
    name: The best fire damage is a chase, not a myth
    notes: The reward for farming the deep ruins. Nine players in ten should find one within a few hundred rares.
    run: odds
    with: {base: ember_blade, level: 60, rarity: rare, has: "fire_damage:epic", by_level: 80}
    expect:
      match: {min: 0.3%, max: 3%}
      items_needed.p90: {max: 500}

  affix_supply:
    name: Every base can roll a resistance
    notes: The ruins ask for resistances, so no slot may be a dead end for them.
    run: odds
    with: {rarity: rare, level: 60}
    for_each: {base: all}                # one run for each base; a list such as `level: [1, 40, 80]` works too
    expect:
      group.resistance: {min: 30%}

  smithing_cost:
    name: +10 at the smith is affordable
    notes: The first upgrade goal. The unlucky tenth of players should not pay much more than the rest.
    run: upgrade
    with: {track: classic, to: 10}
    expect:
      cost.gold.mean: {min: 3000, max: 5000, change: 5%}   # `change` is judged by `check --against`
      cost.gold.p90: {max: 6000}

  tempering_pity:
    name: Bad luck at tempering has an end
    notes: Mercy and pity should keep even the unluckiest player in a hundred near the average.
    run: upgrade
    with: {track: tempering}
    expect:
      attempts.p99: {max: 70}
      destroyed.mean: {equals: 0}

  forge_risk:
    name: The deep forge is a gamble worth taking
    notes: It must be able to destroy an item, but most players should reach +12 with the one they brought.
    run: upgrade
    with: {track: deep_forge}
    expect:
      destroyed.never: {min: 50%, max: 90%}

  forge_sale:
    name: The festival does not give +12 away
    run: upgrade
    with: {track: deep_forge}
    variant: forge_festival
    expect:
      destroyed.never: {equals: 100%}
      cost.gold.p50: {min: 15000}

  # The colony. Storms and blight come by chance, so the first answer is sampled. It is judged by its value, and
  # gets a warning when its 95% interval straddles the bound; more runs narrow the interval.
  landing_survival:
    name: The first landing forgives bad luck
    notes: It is the tutorial. A player who follows the plan should seldom starve.
    run: colony
    with: {colony: landing, runs: 400}
    expect:
      starved.chance: {max: 15%}
      population.end.p5: {min: 25}

  outpost_lesson:
    name: The far side starves in the long night
    notes: This scenario teaches storage, so it has to fail when it is left alone.
    run: colony
    with: {colony: far_side}
    expect:
      starved.first: {min: 900, max: 1800}

  outpost_rescue:
    name: Two digesters save the far side
    notes: The answer that the scenario's hint gives must go on working.
    run: colony
    with: {colony: far_side}
    set: {colonies.far_side.facilities.digester: 2}        # a what-if for this study alone
    expect:
      starved.ticks: {equals: 0}

  # With no `expect`, a study is only shown: on the dashboard, in the report and in a diff.
  frontier_growth:
    name: What the governor makes of the frontier
    run: colony
    with: {colony: frontier}

  # A study may be a Lua test, for what no single analysis asks.
  riding_out_a_bad_day:
    name: The settlers ride out a bad day
    script: scripts/colony.lua

  # Gomoku.
  opponents_climb:
    name: The cook beats the recruit
    notes: The first two opponents must feel different, and the second must be the harder.
    run: match
    with: {rules: freestyle, player: [recruit, cook], games: 60}
    expect:
      player.cook.score: {min: 65%}

  renju_fouls:
    name: Renju forbids a double three
    run: judge
    with: {rules: renju, black: "g8,i8,h7,h9", white: "a1,a3,a5,a7", moves: h8}
    expect:
      foul: {equals: double_three}       # `equals` takes a word, null, or a number with `within`
      outcome: {equals: white}
