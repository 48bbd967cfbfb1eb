pack: {name: Frozen, format: 1, notes: Every section of format 1}

x-shared: &common {weight: 3, modifiers: {stat: power, min: 1, max: 4}}

stats:
  power: {min: 0}
  speed: {decimals: 2}
  dps: {decimals: 1, formula: power * speed}
classes:
  smith: {bit: 0, stats: {power: 10, speed: 1}}
  scout: {bit: 5, stats: {power: 6, speed: 2}}
slots:
  hand: {}
  finger: {count: 2}
affix_types:
  offence: {weight: 3}
  utility: {weight: 1, tier_weights: {low: 4, high: 1}}
conflict_groups:
  edge: {limit: 1}
affixes:
  keen:
    type: offence
    weight: [sharp: 2, any: 5]
    groups: edge
    tiers:
      low: {<<: *common}
      high: {weight: 1, level: 10, modifiers: {stat: power, bands: [{min: 5, max: 6, weight: 3}, {min: 7, max: 9}]}}
  blunt:
    type: offence
    weight: 1
    groups: [edge]
    classes: [smith]
    tiers:
      low: {code: 77, modifiers: {stat: power, op: percent, value: 50}}
  轻快:
    type: utility
    rarities: [magic]
    tiers:
      low: {modifiers: {stat: speed, min: 0.1, max: 0.5, step: 0.1}}
      high: {modifiers: [{stat: speed, op: more, value: 20}, {stat: power, value: -1}], effects: [spark]}
rarities:
  plain: {weight: 3, affix_count: {0: 1}}
  magic: {weight: 1 + magic_find / 100, affix_count: {1: 1}, type_limits: {utility: 1}}
components:
  blade: {tags: [sharp], modifiers: {stat: power, value: 10}, appearance: {icon: blade.png}}
bases:
  knife: {slot: hand, components: blade, upgrade: whet, durability: 40, set: pair, x-price: 12}
  band: {slot: finger, level: 5, set: pair, requires: {stats: {power: 5}, quests: [first]}, grants: glow}
sets:
  pair: {bonuses: {2: {modifiers: {stat: power, value: 5}}}}
effects:
  spark: {script: spark.lua, params: {damage: 7}}
upgrades:
  whet:
    max_level: 3
    params: {fee: 1_0}
    success: 50%
    cost: {coin: fee * (level + 1)}
    bonus: 10 * level
    levels:
      2: {pity: 2, on_fail: {chance: 0}}
drop_tables:
  chest:
    rolls: 2
    entries: {blade: {base: knife}, dust: {nothing: true, weight: 2}, more: {table: pouch}}
  pouch:
    entries: {ring: {base: band, rarity: plain}}
activities:
  delve: {level: 10, magic_find: 200, drops: {chest: 4}, income: {coin: 50}}
loadouts:
  kit:
    class: smith
    level: 5
    quests: [first]
    items:
      - {base: knife, upgrade: 2, affixes: {blunt: low, 轻快: high}}
      - {base: band, affixes: {keen: low}, roll: max}
combat_rules:
  plain: {damage: power - enemy.power, interval: 2}
enemies:
  post: {health: 1e6, stats: {power: 5}}
progressions:
  path: {stages: [{activity: delve, hours: 2, quests: [first]}]}
