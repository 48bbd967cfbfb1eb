# Where items come from, and how long they take.
# Try: steelyard odds . --activity deep_ruins --base choirmasters_bell
#      steelyard upgrade . --track deep_forge --activity deep_ruins

# An opening of a table makes `rolls` picks (1 if left out), each by `weight`. An entry opens another table, gives
# nothing, or gives an item, whose base and rarity are drawn unless it names them.
drop_tables:
  vermin:
    name: Vermin
    entries:
      nothing: {weight: 92, nothing: true}
      scrap: {weight: 8}
  sentinel:
    name: Sentinel
    entries:
      nothing: {weight: 70, nothing: true}
      gear: {weight: 27}
      stash: {weight: 3, table: cache}
  cache:
    name: Supply cache
    rolls: 3
    entries:
      nothing: {weight: 3, nothing: true}
      gear: {weight: 5}
      good_gear: {weight: 2, rarity: magic}
  foreman:
    name: The Foreman
    rolls: 2
    entries:
      blade: {weight: 1, base: ember_blade, rarity: rare}
      plate: {weight: 1, base: furnace_plate}
      hoard: {weight: 4, table: cache}
  choirmaster:
    name: The Choirmaster
    rolls: 2
    entries:
      bell: {weight: 2, base: choirmasters_bell}
      relic: {weight: 38, rarity: rare}
      hoard: {weight: 60, table: cache}

# What a player does with an hour. `drops` are openings an hour, which come at random moments.
activities:
  ice_shelf:
    name: The ice shelf
    notes: The first evening, in sight of the lander.
    level: 8
    drops: {vermin: 150, cache: 2}
    income: {gold: 250, metal: 20, chemicals: 4}
  buried_foundry:
    name: The buried foundry
    level: 22
    magic_find: 10
    drops: {vermin: 120, sentinel: 25, cache: 2, foreman: 1}
    income: {gold: 700, metal: 45, chemicals: 10}
  singing_vault:
    name: The singing vault
    level: 42
    magic_find: 35
    drops: {vermin: 60, sentinel: 60, cache: 3}
    income: {gold: 1800, metal: 35, chemicals: 14}
  deep_ruins:
    name: The deep ruins
    notes: The end of the game. A run to the Choirmaster takes half an hour.
    level: 60
    magic_find: 80
    drops: {sentinel: 90, cache: 3, choirmaster: 2}
    income: {gold: 3500, metal: 40, chemicals: 15}

# A unique has a fixed rarity and fixed affixes. With a weight of 0 it is never drawn, so only an entry that names
# it can give it.
rarities:
  unique: {name: Unique, weight: 0}

bases:
  choirmasters_bell:
    name: The Choirmaster's Bell
    slot: charm
    level: 50
    weight: 0
    rarity: unique
    affixes: {weathered: rare, vital: epic, lucky: epic}
    components: [relic_glass]
    modifiers: [{stat: barrier, value: 25}]

variants:
  double_drops:
    name: Double-drop weekend
    notes: Every kill rolls twice as often. Caches stay as they are, or the bosses' hoards would be four times as rich.
    set:
      drop_tables.vermin.rolls: 2
      drop_tables.sentinel.rolls: 2
      drop_tables.foreman.rolls: 4
      drop_tables.choirmaster.rolls: 4

studies:
  first_rare:
    name: The first evening brings a rare
    notes: A new player should see gold lettering before deciding whether to come back.
    run: odds
    with: {activity: ice_shelf, rarity: rare, within: 3}
    expect:
      found_within: {min: 80%}

  loot_pace:
    name: No activity starves or buries the player
    run: odds
    for_each: {activity: all}
    expect:
      items_per_hour: {min: 10, max: 60}

  bell_hunt:
    name: The Bell takes a week of evenings
    notes: The last thing to find. Even the unlucky tenth should have it within a month.
    run: odds
    with: {activity: deep_ruins, base: choirmasters_bell}
    expect:
      hours.p50: {min: 6, max: 12, change: 10%}
      hours.p90: {max: 35}

  bell_weekend:
    name: Double drops do not give the Bell away
    run: odds
    with: {activity: deep_ruins, base: choirmasters_bell, within: 8}
    variant: double_drops
    expect:
      found_within: {min: 50%, max: 80%}

  forge_hours:
    name: +12 is a goal for the late game
    notes: Hours of the deep ruins' income, for whichever currency is the slowest to come.
    run: upgrade
    with: {track: deep_forge, activity: deep_ruins}
    expect:
      hours.p50: {min: 8, max: 30}
      hours.p90: {max: 80}
