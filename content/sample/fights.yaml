# Characters with their items, and what they fight.
#
#   steelyard loadout . --loadout furnace_warden      every stat, term by term
#   steelyard fight   . --loadout storm_scout         time to kill, and damage by source
#   steelyard parity  .                               are the classes even?

# The formulas read the character's final stats and `level`, and the enemy's as `enemy.STAT`.
combat_rules:
  standard:
    damage: >-
      attack * 100 / (100 + enemy.armour)
      + fire * (1 - enemy.fire_resistance / 100)
      + cold * (1 - enemy.cold_resistance / 100)
      + shock * (1 - enemy.shock_resistance / 100)
    interval: 1 / attack_speed
    hit_chance: clamp(1 - enemy.evasion / (200 + 10 * agility), 0.3, 1)
    crit_chance: crit_chance / 100
    crit_multiplier: 1 + crit_damage / 100
    spread: 15%     # a hit deals from 85% to 115% of `damage`
    tick: 0.5       # seconds between the calls of an effect's on_tick
    damage_types:   # what is left of an effect's damage
      fire: 1 - enemy.fire_resistance / 100
      cold: 1 - enemy.cold_resistance / 100
      shock: 1 - enemy.shock_resistance / 100

enemies:
  frost_mite:
    name: Frost Mite
    level: 4
    health: 45
    count: 3        # fought three at once
    stats: {cold_resistance: 40, fire_resistance: -25}
  shaft_crawler:
    name: Shaft Crawler
    level: 25
    health: 320
    count: 4
    stats: {armour: 15, evasion: 30}
  vault_guardian:
    name: Vault Guardian
    level: 45
    health: 3500
    stats: {armour: 40, fire_resistance: 20, cold_resistance: 20, shock_resistance: 20}

# A base, a component, an affix's tier or a set bonus gives one of these by naming it under `effects`.
effects:
  chain_lightning:
    name: Chain lightning
    notes: Every third attack casts it.
    script: effects/chain_lightning.lua
    params: {every: 3, share: 50%, targets: 3, carried: 70%}
  burn:
    name: Burn
    script: effects/burn.lua
    params: {chance: 25%, duration: 4, share: 80%}
  opening_chord:
    name: Opening chord
    script: effects/opening_chord.lua
    params: {haste: 30, duration: 6}

# An affix is written with its tier. Its values are the mean roll, unless the item says `roll: min` or `roll: max`.
loadouts:
  furnace_warden:
    name: Furnace Warden
    class: warden
    level: 45
    items:
      - {base: ember_blade, upgrade: 10, affixes: {fire_damage: epic, brutal: epic, swift: rare}}
      - {base: welder_mask, upgrade: 4, affixes: {keen: rare, vital: rare}}
      - {base: furnace_plate, upgrade: 6, affixes: {plated: epic, mighty: rare}}
      - {base: forge_gauntlets, upgrade: 4, affixes: {fire_damage: rare, swift: rare}}
      - {base: mag_boots, affixes: {fleet: rare}}
      - {base: crew_tag, affixes: {honed: rare}, roll: max}
  storm_scout:
    name: Storm Scout
    class: scout
    level: 45
    items:
      - {base: coil_rifle, upgrade: 4, affixes: {shock_damage: rare, sighted: rare}}
      - {base: lamp_hood, affixes: {cruel: rare}}
      - {base: drift_parka, upgrade: 5, affixes: {elusive: epic, nimble: rare}}
      - {base: servo_grips, affixes: {shock_damage: rare}}
      - {base: rime_striders, affixes: {fleet: epic}}
      - {base: lucky_stone, affixes: {keen: rare}}
  choir_seer:
    name: Choir Seer
    class: seer
    level: 45
    quests: [the_singing_vault]   # the staff requires it
    items:
      - {base: choir_staff, upgrade: 5, affixes: {cold_damage: epic, resonant: rare}}
      - {base: echo_crown, affixes: {warded: rare}}
      - {base: vault_shroud, upgrade: 3, affixes: {attuned: rare}}
      - {base: humming_shard, affixes: {cruel: rare}}
  new_arrival:
    name: New Arrival
    class: engineer
    level: 4
    items:
      - {base: rivet_gun}
      - {base: landing_suit, affixes: {vital: common}}
      - {base: crampons}

# What a player plays, in order. A character is at its activity's level unless the stage gives another.
progressions:
  campaign:
    name: The campaign
    stages:
      - {activity: ice_shelf, hours: 3}
      - {activity: buried_foundry, hours: 6}
      - {activity: singing_vault, hours: 8}
      - {activity: deep_ruins, hours: 13, quests: [the_singing_vault]}

studies:
  class_parity:
    name: No class is left behind
    notes: The engineer's drones are not in `dps`, so some gap is meant.
    run: parity
    with: {progression: campaign, stat: dps, players: 32}
    expect:
      gap.end: {max: 40%}

  guardian_fight:
    name: The guardian is a fight, not a chore
    notes: Every late build should need more than a quarter of a minute, and none a whole one.
    run: fight
    with: {enemy: vault_guardian, seconds: 90}
    for_each: {loadout: [furnace_warden, storm_scout, choir_seer]}
    expect:
      time_to_kill.p5: {min: 15}
      time_to_kill.p95: {max: 60}

  lightning_on_packs:
    name: Chain lightning pays against a pack
    run: fight
    with: {loadout: storm_scout, enemy: shaft_crawler}
    expect:
      effect.chain_lightning.dps: {min: 20, max: 45}

  warden_resists:
    name: The Furnace Watch set stands up to fire
    run: loadout
    with: {loadout: furnace_warden}
    expect:
      stat.fire_resistance: {min: 25}
