# Items before their affixes. Try: steelyard roll . --level 30 --items loot.csv

# Parts that bases share. A base gets the tags and modifiers of its components, and affix weights can go by those tags.
components:
  edge:
    tags: [blade]
    modifiers: [{stat: crit_chance, value: 2}]
  long_haft:
    tags: [two_handed]
    modifiers: [{stat: attack_speed, op: percent, value: -15}]
  coil:
    tags: [ranged, powered]
    modifiers: [{stat: shock, value: 3}]
    effects: [chain_lightning]   # see fights.yaml
  ember_core:
    tags: [heated]
    modifiers: [{stat: fire, value: 6}]
    appearance: {texture: ember_glow.png}
  plating:
    tags: [heavy]
    modifiers: [{stat: move_speed, op: percent, value: -3}]
  weave:
    tags: [light]
    modifiers: [{stat: cold_resistance, value: 5}]
  relic_glass:
    tags: [relic, powered]
    modifiers: [{stat: insight, value: 3}]
    appearance: {texture: relic_glass.png}

# `level` is needed to wear a base, and is also where it starts to drop. `weight` (1 if left out) is how often it does.
# A base without `classes` is for everyone.
bases:
  # Weapons
  ice_pick:
    name: Ice Pick
    slot: weapon
    weight: 3
    max_drop_level: 25   # nobody wants one by then
    components: [edge]
    modifiers: [{stat: attack, value: 8}]
    durability: 40
    upgrade: classic
  rivet_gun:
    name: Rivet Gun
    slot: weapon
    level: 4
    weight: 2
    classes: [engineer, scout]
    tags: [ranged]
    modifiers: [{stat: attack, value: 11}]
    durability: 50
    upgrade: classic
  tuning_rod:
    name: Tuning Rod
    slot: weapon
    level: 6
    weight: 2
    classes: [seer]
    components: [relic_glass]
    modifiers: [{stat: attack, value: 6}, {stat: cold, value: 9}]
    durability: 30
    upgrade: classic
  ember_blade:
    name: Ember Blade
    notes: A hull cutter with the guard taken off.
    slot: weapon
    level: 12
    weight: 2
    classes: [warden, scout]
    components: [edge, ember_core]
    modifiers: [{stat: attack, value: 18}]
    effects: [burn]
    appearance: {model: ember_blade.glb, icon: ember_blade.png}
    durability: 80
    upgrade: classic
    set: furnace_watch
  core_drill:
    name: Core Drill
    slot: weapon
    level: 20
    classes: [warden, engineer]
    components: [long_haft]
    tags: [powered]
    modifiers: [{stat: attack, value: 42}]
    requires: {stats: {strength: 20}}
    durability: 120
    upgrade: deep_forge
  coil_rifle:
    name: Coil Rifle
    slot: weapon
    level: 28
    classes: [scout, engineer]
    components: [coil, long_haft]
    modifiers: [{stat: attack, value: 48}]
    durability: 70
    upgrade: deep_forge
  choir_staff:
    name: Choir Staff
    slot: weapon
    level: 38
    weight: 0.5
    classes: [seer]
    components: [relic_glass, long_haft]
    modifiers: [{stat: attack, value: 24}, {stat: cold, value: 45}]
    requires: {quests: [the_singing_vault]}
    grants: [resonance]
    effects: [opening_chord]
    durability: 60
    upgrade: deep_forge
    set: hollow_choir

  # Helmets
  lamp_hood:
    name: Lamp Hood
    slot: helmet
    weight: 3
    components: [weave]
    modifiers: [{stat: evasion, value: 6}, {stat: light, value: 2}]
    durability: 30
    upgrade: classic
    set: first_landing
  welder_mask:
    name: Welder's Mask
    slot: helmet
    level: 14
    weight: 2
    classes: [warden, engineer]
    components: [plating]
    modifiers: [{stat: armour, value: 18}, {stat: fire_resistance, value: 8}]
    durability: 70
    upgrade: tempering
    set: furnace_watch
  echo_crown:
    name: Echo Crown
    slot: helmet
    level: 34
    weight: 0.5
    classes: [seer, engineer]
    components: [relic_glass]
    modifiers: [{stat: barrier, value: 30}]
    durability: 40
    upgrade: deep_forge
    set: hollow_choir

  # Suits
  landing_suit:
    name: Landing Suit
    slot: suit
    weight: 3
    components: [weave]
    modifiers: [{stat: evasion, value: 12}, {stat: air, value: 10}]
    durability: 50
    upgrade: classic
    set: first_landing
  drift_parka:
    name: Drift Parka
    slot: suit
    level: 10
    weight: 2
    classes: [scout, seer]
    components: [weave]
    modifiers: [{stat: evasion, value: 32}]
    durability: 45
    upgrade: tempering
  furnace_plate:
    name: Furnace Plate
    slot: suit
    level: 18
    classes: [warden]
    components: [plating]
    tags: [heated]
    modifiers: [{stat: armour, value: 55}]
    requires: {stats: {strength: 18}}
    durability: 140
    upgrade: tempering
    set: furnace_watch
  loader_frame:
    name: Loader Frame
    slot: suit
    level: 30
    classes: [warden, engineer]
    components: [plating]
    tags: [powered]
    modifiers: [{stat: armour, value: 70}, {stat: strength, value: 8}]
    durability: 160
    upgrade: tempering
  vault_shroud:
    name: Vault Shroud
    slot: suit
    level: 42
    weight: 0.5
    classes: [seer, scout]
    components: [relic_glass, weave]
    modifiers: [{stat: barrier, value: 60}, {stat: evasion, value: 30}]
    durability: 55
    upgrade: deep_forge
    set: hollow_choir

  # Gloves
  quilted_mitts:
    name: Quilted Mitts
    slot: gloves
    weight: 3
    components: [weave]
    modifiers: [{stat: evasion, value: 4}]
    durability: 25
    upgrade: classic
  forge_gauntlets:
    name: Forge Gauntlets
    slot: gloves
    level: 16
    weight: 2
    classes: [warden, engineer]
    components: [plating, ember_core]
    modifiers: [{stat: armour, value: 12}]
    durability: 75
    upgrade: tempering
    set: furnace_watch
  servo_grips:
    name: Servo Grips
    slot: gloves
    level: 26
    tags: [powered]
    modifiers: [{stat: armour, value: 8}, {stat: attack_speed, op: percent, value: 5}]
    durability: 60
    upgrade: tempering

  # Boots
  crampons:
    name: Crampons
    slot: boots
    weight: 3
    tags: [light]
    modifiers: [{stat: evasion, value: 5}]
    durability: 35
    upgrade: classic
    set: first_landing
  mag_boots:
    name: Mag Boots
    slot: boots
    level: 15
    weight: 2
    components: [plating]
    tags: [powered]
    modifiers: [{stat: armour, value: 15}]
    durability: 90
    upgrade: tempering
  rime_striders:
    name: Rime Striders
    slot: boots
    level: 32
    classes: [scout, seer]
    components: [weave]
    modifiers: [{stat: evasion, value: 24}, {stat: move_speed, op: percent, value: 6}]
    durability: 50
    upgrade: tempering

  # Charms, which cannot be upgraded. A short record can sit on one line.
  crew_tag: {name: Crew Tag, slot: charm, weight: 2, set: first_landing, modifiers: [{stat: health, value: 8}]}
  lucky_stone: {name: Mess Hall Stone, slot: charm, level: 8, modifiers: [{stat: magic_find, value: 5}]}
  drone_key:
    name: Drone Key
    slot: charm
    level: 22
    classes: [engineer]
    tags: [powered]
    modifiers: [{stat: drone_power, value: 8}]
    grants: [second_drone]
  humming_shard:
    name: Humming Shard
    slot: charm
    level: 36
    weight: 0.5
    components: [relic_glass]
    modifiers: [{stat: barrier, value: 15}]
    set: hollow_choir

# Bonuses go by the number of pieces worn, and every threshold that is reached applies.
sets:
  first_landing:
    name: First Landing
    bonuses:
      2: {modifiers: [{stat: air, value: 15}]}
      4: {modifiers: [{stat: health, op: percent, value: 15}, {stat: cold_resistance, value: 15}]}
  furnace_watch:
    name: Furnace Watch
    bonuses:
      2: {modifiers: [{stat: fire_resistance, value: 20}]}
      3: {modifiers: [{stat: armour, op: percent, value: 25}]}
      4: {modifiers: [{stat: fire, op: more, value: 40}]}
  hollow_choir:
    name: The Hollow Choir
    bonuses:
      2: {modifiers: [{stat: barrier, op: percent, value: 20}]}
      4: {modifiers: [{stat: cold, op: more, value: 30}, {stat: crit_chance, value: 5}]}
