# What can roll on an item. Try: steelyard odds . --base ember_blade --level 40 --rarity rare
#
# An item draws its number of affixes from its rarity. Each draw then picks a type, an affix of that type, a tier of
# that affix, and its values, each by weight. Weights are relative: 200 is twice as likely as 100.

rarities:
  normal: {name: Normal, weight: 70, affix_count: {0: 1}}
  magic:
    name: Magic
    weight: 25 * (1 + magic_find / 200)
    affix_count: {1: 3, 2: 2}   # one affix three times in five, and else two
    type_limits: {offensive: 1, defensive: 1, utility: 1}
  rare:
    name: Rare
    weight: (4 + level / 20) * (1 + magic_find / 100)   # a formula of the item's level and the finder's luck
    affix_count: {3: 5, 4: 4, 5: 1}
    type_limits: {offensive: 3, defensive: 3, utility: 2}

# Leave every type's `weight` out, and all affixes compete in one pool instead.
affix_types:
  offensive:
    name: Offensive
    weight: 40
    tier_weights: {common: 70, rare: 25, epic: 5}   # for each tier that has no weight of its own
  defensive:
    name: Defensive
    weight: 35
    tier_weights: {common: 60, rare: 30, epic: 10}
  utility:
    name: Utility
    weight: 25
    tier_weights: {common: 65, rare: 28, epic: 7}

# An item has at most `limit` affixes of a group: one, unless it says otherwise. An affix can be in several groups.
conflict_groups:
  element: {name: Elemental damage}
  force: {name: Raw damage}
  tempo: {name: Speed or weight}
  precision: {name: Precision, limit: 2}
  vitality: {name: Vitality}
  protection: {name: Protection, limit: 2}
  resistance: {name: Resistance, limit: 2}
  attribute: {name: Attribute}
  fortune: {name: Fortune}

affixes:
  # Offensive

  fire_damage:
    name: Smouldering
    type: offensive
    weight: [heated: 200, any: 100]   # by the base's tags: the first that it has wins, and `any` matches all
    groups: [element]                 # so never together with cold or shock
    slots: [weapon, gloves, charm]    # left out, every slot
    tiers:                            # from worst to best
      common: {modifiers: [{stat: fire, min: 2, max: 5}]}
      rare: {level: 15, modifiers: [{stat: fire, min: 6, max: 12}]}   # from item level 15 on
      epic:
        level: 35
        modifiers:
          - stat: fire
            bands:                    # one epic roll in ten lands in the top band
              - {min: 13, max: 20, weight: 9}
              - {min: 21, max: 26, weight: 1}

  # A weight of 0 keeps it off heated bases.
  cold_damage:
    name: Rimed
    type: offensive
    weight: [heated: 0, relic: 160, any: 100]
    groups: [element]
    slots: [weapon, gloves, charm]
    tiers:
      common: {modifiers: [{stat: cold, min: 2, max: 4}]}
      rare: {level: 15, modifiers: [{stat: cold, min: 5, max: 11}]}
      epic: {level: 35, modifiers: [{stat: cold, min: 12, max: 22}]}

  shock_damage:
    name: Arcing
    type: offensive
    weight: [powered: 160, any: 60]
    groups: [element]
    slots: [weapon, gloves, charm]
    tiers:
      common: {modifiers: [{stat: shock, min: 1, max: 7}]}
      rare: {level: 15, modifiers: [{stat: shock, min: 4, max: 15}]}
      epic: {level: 35, modifiers: [{stat: shock, min: 8, max: 30}]}

  # With `max_level`, deep items never waste a draw on the lowest tier.
  honed:
    name: Honed
    type: offensive
    weight: 140
    groups: [force]
    slots: [weapon, gloves, charm]
    tiers:
      common: {max_level: 44, modifiers: [{stat: attack, min: 2, max: 4}]}
      rare: {level: 15, modifiers: [{stat: attack, min: 5, max: 9}]}
      epic: {level: 35, modifiers: [{stat: attack, min: 10, max: 16}]}

  # A stat is (its adds) x (1 + its percents) x each `more`. The `op` is `add` unless it says otherwise.
  brutal:
    name: Brutal
    type: offensive
    weight: [two_handed: 160, any: 90]
    groups: [force]
    slots: [weapon]
    tiers:
      common: {modifiers: [{stat: attack, op: percent, min: 8, max: 15}]}
      rare: {level: 15, modifiers: [{stat: attack, op: percent, min: 16, max: 28}]}
      epic: {level: 35, modifiers: [{stat: attack, op: percent, min: 29, max: 45}]}

  swift:
    name: Swift
    type: offensive
    weight: [two_handed: 40, any: 90]
    groups: [tempo]
    slots: [weapon, gloves]
    tiers:
      common: {modifiers: [{stat: attack_speed, op: percent, min: 3, max: 6}]}
      rare: {level: 18, modifiers: [{stat: attack_speed, op: percent, min: 7, max: 11}]}
      epic: {level: 40, modifiers: [{stat: attack_speed, op: percent, min: 12, max: 16}]}

  # It rolls only on bases that a warden can wear. Its two groups shut out both Swift and Brutal.
  crushing:
    name: Crushing
    type: offensive
    weight: 45
    groups: [tempo, force]
    classes: [warden]
    slots: [weapon]
    tiers:
      rare:
        level: 16
        modifiers:
          - {stat: attack, op: more, min: 12, max: 18}
          - {stat: attack_speed, op: percent, value: -8}
      epic:
        level: 38
        modifiers:
          - {stat: attack, op: more, min: 19, max: 26}
          - {stat: attack_speed, op: percent, value: -8}

  keen:
    name: Keen
    type: offensive
    weight: [blade: 120, any: 70]
    groups: [precision]
    slots: [weapon, helmet, gloves, charm]
    tiers:
      common: {modifiers: [{stat: crit_chance, min: 1, max: 2.5, step: 0.5}]}
      rare: {level: 15, modifiers: [{stat: crit_chance, min: 3, max: 4.5, step: 0.5}]}
      epic: {level: 35, modifiers: [{stat: crit_chance, min: 5, max: 7, step: 0.5}]}

  cruel:
    name: Cruel
    type: offensive
    weight: 60
    groups: [precision]
    slots: [weapon, helmet, charm]
    tiers:
      common: {level: 5, modifiers: [{stat: crit_damage, min: 8, max: 14}]}
      rare: {level: 20, modifiers: [{stat: crit_damage, min: 15, max: 26}]}
      epic: {level: 42, modifiers: [{stat: crit_damage, min: 27, max: 40}]}

  # With no `any`, a base without the tag cannot have it.
  sighted:
    name: Sighted
    type: offensive
    weight: [ranged: 110]
    groups: [precision]
    classes: [scout, engineer]
    slots: [weapon]
    tiers:
      common: {modifiers: [{stat: crit_chance, min: 1, max: 2}, {stat: light, value: 1}]}
      rare: {level: 15, modifiers: [{stat: crit_chance, min: 2, max: 3}, {stat: light, value: 2}]}
      epic: {level: 35, modifiers: [{stat: crit_chance, min: 3, max: 4}, {stat: light, value: 3}]}

  serrated:
    name: Serrated
    type: offensive
    weight: [blade: 70]
    slots: [weapon]
    tiers:
      common: {modifiers: [{stat: attack, min: 1, max: 3}, {stat: crit_damage, value: 5}]}
      rare: {level: 15, modifiers: [{stat: attack, min: 4, max: 6}, {stat: crit_damage, value: 10}]}
      epic: {level: 35, modifiers: [{stat: attack, min: 7, max: 10}, {stat: crit_damage, value: 15}]}

  overclocked:
    name: Overclocked
    type: offensive
    weight: [powered: 90, any: 25]
    classes: [engineer]
    slots: [weapon, helmet, gloves, charm]
    tiers:
      common: {modifiers: [{stat: drone_power, min: 2, max: 4}]}
      rare: {level: 15, modifiers: [{stat: drone_power, min: 5, max: 9}]}
      epic: {level: 35, modifiers: [{stat: drone_power, min: 10, max: 15}]}

  resonant:
    name: Resonant
    type: offensive
    weight: [relic: 100]
    classes: [seer]
    tiers:
      common: {modifiers: [{stat: cold, op: percent, min: 10, max: 18}]}
      rare: {level: 15, modifiers: [{stat: cold, op: percent, min: 19, max: 30}]}
      epic: {level: 35, modifiers: [{stat: cold, op: percent, min: 31, max: 45}]}

  barbed:
    name: Barbed
    type: offensive
    weight: 40
    slots: [suit, boots]
    tiers:
      rare: {level: 8, modifiers: [{stat: attack, min: 1, max: 2}]}
      epic: {level: 30, modifiers: [{stat: attack, min: 3, max: 5}]}

  # The one to chase: only on rare weapons, from the deepest ruins.
  starfallen:
    name: Starfallen
    type: offensive
    weight: 8
    slots: [weapon]
    rarities: [rare]
    tiers:
      epic: {level: 45, modifiers: [{stat: dps, op: more, min: 8, max: 12}]}

  # Defensive

  vital:
    name: Hale
    type: defensive
    weight: 160
    groups: [vitality]
    tiers:
      common: {modifiers: [{stat: health, min: 8, max: 18}]}
      rare: {level: 12, modifiers: [{stat: health, min: 19, max: 38}]}
      epic: {level: 32, modifiers: [{stat: health, min: 39, max: 65}]}

  stalwart:
    name: Stalwart
    type: defensive
    weight: 50
    groups: [vitality]
    classes: [warden, engineer]
    slots: [suit, helmet]
    tiers:
      rare: {level: 18, modifiers: [{stat: health, op: percent, min: 4, max: 7}]}
      epic: {level: 40, modifiers: [{stat: health, op: percent, min: 8, max: 12}]}

  # Without a weight, an affix weighs the sum of the tiers that can roll, so it grows commoner with the item level.
  mending:
    name: Mending
    type: defensive
    slots: [helmet, suit, charm]
    tiers:
      common: {modifiers: [{stat: regeneration, min: 0.2, max: 0.6, step: 0.1}]}
      rare: {level: 15, modifiers: [{stat: regeneration, min: 0.7, max: 1.4, step: 0.1}]}
      epic: {level: 35, modifiers: [{stat: regeneration, min: 1.5, max: 2.5, step: 0.1}]}

  plated:
    name: Plated
    type: defensive
    weight: [heavy: 170, light: 30, any: 80]
    groups: [protection]
    slots: [helmet, suit, gloves, boots]
    tiers:
      common: {modifiers: [{stat: armour, min: 4, max: 10}]}
      rare: {level: 15, modifiers: [{stat: armour, min: 11, max: 24}]}
      epic: {level: 35, modifiers: [{stat: armour, min: 25, max: 45}]}

  reinforced:
    name: Reinforced
    type: defensive
    weight: [heavy: 90]
    groups: [protection]
    slots: [helmet, suit, gloves, boots]
    tiers:
      common: {level: 10, modifiers: [{stat: armour, op: percent, min: 8, max: 14}]}
      rare: {level: 22, modifiers: [{stat: armour, op: percent, min: 15, max: 24}]}
      epic: {level: 40, modifiers: [{stat: armour, op: percent, min: 25, max: 36}]}

  elusive:
    name: Elusive
    type: defensive
    weight: [light: 170, heavy: 20, any: 80]
    groups: [protection]
    slots: [helmet, suit, gloves, boots]
    tiers:
      common: {modifiers: [{stat: evasion, min: 5, max: 12}]}
      rare: {level: 15, modifiers: [{stat: evasion, min: 13, max: 28}]}
      epic: {level: 35, modifiers: [{stat: evasion, min: 29, max: 50}]}

  warded:
    name: Warded
    type: defensive
    weight: [relic: 170, powered: 90, any: 25]
    groups: [protection]
    slots: [helmet, suit, gloves, boots, charm]
    tiers:
      common: {modifiers: [{stat: barrier, min: 5, max: 10}]}
      rare: {level: 15, modifiers: [{stat: barrier, min: 11, max: 22}]}
      epic: {level: 35, modifiers: [{stat: barrier, min: 23, max: 40}]}

  parrying:
    name: Parrying
    type: defensive
    weight: [blade: 80, two_handed: 50]
    classes: [warden, scout]
    slots: [weapon]
    tiers:
      common: {modifiers: [{stat: evasion, min: 4, max: 9}]}
      rare: {level: 15, modifiers: [{stat: evasion, min: 10, max: 20}]}
      epic: {level: 35, modifiers: [{stat: evasion, min: 21, max: 34}]}

  fireproof:
    name: Fireproof
    type: defensive
    weight: 90
    groups: [resistance]
    slots: [helmet, suit, gloves, boots, charm]
    tiers:
      common: {modifiers: [{stat: fire_resistance, min: 6, max: 12}]}
      rare: {level: 15, modifiers: [{stat: fire_resistance, min: 13, max: 22}]}
      epic: {level: 35, modifiers: [{stat: fire_resistance, min: 23, max: 32}]}

  insulated:
    name: Insulated
    type: defensive
    weight: 130
    groups: [resistance]
    tiers:
      common: {modifiers: [{stat: cold_resistance, min: 6, max: 12}]}
      rare: {level: 15, modifiers: [{stat: cold_resistance, min: 13, max: 22}]}
      epic: {level: 35, modifiers: [{stat: cold_resistance, min: 23, max: 32}]}

  grounded:
    name: Grounded
    type: defensive
    weight: 90
    groups: [resistance]
    slots: [helmet, suit, gloves, boots, charm]
    tiers:
      common: {modifiers: [{stat: shock_resistance, min: 6, max: 12}]}
      rare: {level: 15, modifiers: [{stat: shock_resistance, min: 13, max: 22}]}
      epic: {level: 35, modifiers: [{stat: shock_resistance, min: 23, max: 32}]}

  weathered:
    name: Weathered
    type: defensive
    weight: 20
    groups: [resistance]
    slots: [suit, charm]
    rarities: [rare]
    tiers:
      rare:
        level: 20
        modifiers:
          - {stat: fire_resistance, min: 4, max: 7}
          - {stat: cold_resistance, min: 4, max: 7}
          - {stat: shock_resistance, min: 4, max: 7}
      epic:
        level: 42
        modifiers:
          - {stat: fire_resistance, min: 8, max: 12}
          - {stat: cold_resistance, min: 8, max: 12}
          - {stat: shock_resistance, min: 8, max: 12}

  # A group can reach across types: this is defensive, but counts as the item's element.
  frostbound:
    name: Frostbound
    type: defensive
    weight: 35
    groups: [protection, element]
    slots: [gloves, charm]
    tiers:
      rare: {level: 14, modifiers: [{stat: armour, min: 6, max: 12}, {stat: cold, value: 3}]}
      epic: {level: 36, modifiers: [{stat: armour, min: 13, max: 24}, {stat: cold, value: 7}]}

  # Utility

  mighty:
    name: Mighty
    type: utility
    weight: [heavy: 140, any: 90]
    groups: [attribute]
    classes: [warden, engineer]
    tiers:
      common: {modifiers: [{stat: strength, min: 2, max: 4}]}
      rare: {level: 15, modifiers: [{stat: strength, min: 5, max: 9}]}
      epic: {level: 35, modifiers: [{stat: strength, min: 10, max: 15}]}

  nimble:
    name: Nimble
    type: utility
    weight: [light: 140, any: 90]
    groups: [attribute]
    classes: [scout, warden]
    tiers:
      common: {modifiers: [{stat: agility, min: 2, max: 4}]}
      rare: {level: 15, modifiers: [{stat: agility, min: 5, max: 9}]}
      epic: {level: 35, modifiers: [{stat: agility, min: 10, max: 15}]}

  lucid:
    name: Lucid
    type: utility
    weight: [relic: 140, any: 90]
    groups: [attribute]
    classes: [seer, engineer]
    tiers:
      common: {modifiers: [{stat: insight, min: 2, max: 4}]}
      rare: {level: 15, modifiers: [{stat: insight, min: 5, max: 9}]}
      epic: {level: 35, modifiers: [{stat: insight, min: 10, max: 15}]}

  seasoned:
    name: Seasoned
    type: utility
    weight: 25
    groups: [attribute]
    slots: [charm]
    tiers:
      rare:
        level: 20
        modifiers:
          - {stat: strength, min: 2, max: 4}
          - {stat: agility, min: 2, max: 4}
          - {stat: insight, min: 2, max: 4}
      epic:
        level: 40
        modifiers:
          - {stat: strength, min: 5, max: 7}
          - {stat: agility, min: 5, max: 7}
          - {stat: insight, min: 5, max: 7}

  fleet:
    name: Fleet
    type: utility
    weight: 180
    slots: [boots]
    tiers:
      common: {modifiers: [{stat: move_speed, op: percent, min: 4, max: 8}]}
      rare: {level: 15, modifiers: [{stat: move_speed, op: percent, min: 9, max: 14}]}
      epic: {level: 35, modifiers: [{stat: move_speed, op: percent, min: 15, max: 20}]}

  sealed:
    name: Sealed
    type: utility
    weight: 110
    slots: [helmet, suit]
    tiers:
      common: {modifiers: [{stat: air, min: 5, max: 10, step: 5}]}
      rare: {level: 15, modifiers: [{stat: air, min: 15, max: 25, step: 5}]}
      epic: {level: 35, modifiers: [{stat: air, min: 30, max: 45, step: 5}]}

  gleaming:
    name: Gleaming
    type: utility
    weight: 80
    slots: [weapon, helmet, charm]
    tiers:
      common: {modifiers: [{stat: light, value: 1}]}
      rare: {level: 15, modifiers: [{stat: light, value: 2}]}
      epic: {level: 35, modifiers: [{stat: light, min: 3, max: 4}]}

  lucky:
    name: Lucky
    type: utility
    weight: 60
    groups: [fortune]
    tiers:
      common: {modifiers: [{stat: magic_find, min: 4, max: 9}]}
      rare: {level: 15, modifiers: [{stat: magic_find, min: 10, max: 18}]}
      epic: {level: 35, modifiers: [{stat: magic_find, min: 19, max: 30}]}

  # A modifier can take away, too.
  haunted:
    name: Haunted
    type: utility
    weight: [relic: 50, any: 10]
    groups: [fortune]
    rarities: [rare]
    tiers:
      rare: {level: 24, modifiers: [{stat: magic_find, min: 20, max: 30}, {stat: health, op: percent, value: -8}]}
      epic: {level: 44, modifiers: [{stat: magic_find, min: 31, max: 50}, {stat: health, op: percent, value: -12}]}

  linked:
    name: Linked
    type: utility
    weight: [powered: 80]
    classes: [engineer]
    tiers:
      common: {modifiers: [{stat: drone_power, op: percent, min: 6, max: 10}]}
      rare: {level: 15, modifiers: [{stat: drone_power, op: percent, min: 11, max: 18}]}
      epic: {level: 35, modifiers: [{stat: drone_power, op: percent, min: 19, max: 28}]}

  trailwise:
    name: Trailwise
    type: utility
    weight: 50
    classes: [scout]
    slots: [boots, suit, gloves]
    tiers:
      common: {modifiers: [{stat: air, op: percent, min: 5, max: 10}, {stat: move_speed, value: 1}]}
      rare: {level: 15, modifiers: [{stat: air, op: percent, min: 11, max: 18}, {stat: move_speed, value: 2}]}
      epic: {level: 35, modifiers: [{stat: air, op: percent, min: 19, max: 25}, {stat: move_speed, value: 3}]}

  attuned:
    name: Attuned
    type: utility
    weight: [relic: 70]
    classes: [seer]
    tiers:
      common: {modifiers: [{stat: barrier, op: percent, min: 6, max: 10}]}
      rare: {level: 15, modifiers: [{stat: barrier, op: percent, min: 11, max: 18}]}
      epic: {level: 35, modifiers: [{stat: barrier, op: percent, min: 19, max: 28}]}
