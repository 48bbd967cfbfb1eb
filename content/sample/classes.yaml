# The settlers who go down into the ruins, the numbers that describe them, and where they wear things.
#
# Each top-level key is a section, and each key under it is the ID of a record. Other records refer to it by that ID.
# `name` is what players see, and can change at any time.

stats:
  attack: {name: Attack}
  fire: {name: Fire damage}
  cold: {name: Cold damage}
  shock: {name: Shock damage}
  attack_speed: {name: Attacks a second, decimals: 2}
  crit_chance: {name: Critical chance, decimals: 1, min: 0, max: 100}
  crit_damage: {name: Critical damage}
  health: {name: Health}
  regeneration: {name: Health a second, decimals: 1}
  armour: {name: Armour}
  evasion: {name: Evasion}
  barrier: {name: Barrier}
  fire_resistance: {name: Fire resistance, max: 75}
  cold_resistance: {name: Cold resistance, max: 75}
  shock_resistance: {name: Shock resistance, max: 75}
  strength: {name: Strength}
  agility: {name: Agility}
  insight: {name: Insight}
  move_speed: {name: Movement speed}
  air: {name: Minutes of air}
  light: {name: Lamp range}
  drone_power: {name: Drone power}
  magic_find: {name: Relic find}

  # A stat with a formula is derived from the final values of others.
  dps:
    name: Damage a second
    decimals: 1
    formula: (attack + fire + cold + shock) * attack_speed * (1 + crit_chance / 100 * crit_damage / 100)
  toughness:
    name: Toughness
    formula: (health + barrier) * (1 + armour / 200) * (1 + evasion / 300)

# `bit` is the class's place in class masks. It is written down, so that adding a class never changes a shipped mask.
classes:
  warden:
    name: Warden
    notes: Holds the airlock while the others get out.
    bit: 0
    stats: {attack: 10, attack_speed: 1, crit_chance: 3, crit_damage: 50, health: 140, armour: 20,
            strength: 18, agility: 8, insight: 6, move_speed: 95, air: 30, light: 6}
  scout:
    name: Scout
    notes: First across the ice, and first into every shaft.
    bit: 1
    stats: {attack: 7, attack_speed: 1.4, crit_chance: 8, crit_damage: 75, health: 95, evasion: 30,
            strength: 8, agility: 18, insight: 6, move_speed: 110, air: 40, light: 9}
  engineer:
    name: Engineer
    notes: Lets the drones do the fighting.
    bit: 2
    stats: {attack: 8, attack_speed: 1.1, crit_chance: 4, crit_damage: 50, health: 110, armour: 10, drone_power: 10,
            strength: 12, agility: 9, insight: 11, move_speed: 100, air: 45, light: 7}
  seer:
    name: Seer
    notes: Has listened to the ruins for too long.
    bit: 3
    stats: {attack: 5, attack_speed: 0.9, crit_chance: 6, crit_damage: 100, health: 80, barrier: 35,
            strength: 5, agility: 8, insight: 19, move_speed: 100, air: 30, light: 6}

slots:
  weapon: {name: Weapon}
  helmet: {name: Helmet}
  suit: {name: Suit}
  gloves: {name: Gloves}
  boots: {name: Boots}
  charm: {name: Charm, count: 2}   # two can be worn at once
