pack: {name: Outpost, format: 1}

stats:
  attack: {name: Attack}
  speed: {name: Attacks a second, decimals: 1}
  dps: {name: Damage a second, formula: attack * speed}

classes:
  guard: {name: Guard, bit: 0, stats: {attack: 5, speed: 1}}

slots:
  weapon: {name: Weapon}

bases:
  sword: {name: Sword, slot: weapon, modifiers: [{stat: attack, value: 10}]}
  axe: {name: Axe, slot: weapon, modifiers: [{stat: attack, value: 14}]}

rarities:
  magic: {name: Magic, weight: 3, affix_count: {1: 1}}
  rare: {name: Rare, weight: 1, affix_count: {2: 1}}

affix_types:
  offensive: {name: Offensive}

affixes:
  sharp:
    name: Sharp
    type: offensive
    tiers:
      common: {weight: 3, modifiers: [{stat: attack, min: 1, max: 4}]}
      fine: {weight: 1, level: 5, modifiers: [{stat: attack, min: 5, max: 9}]}
  swift:
    name: Swift
    type: offensive
    tiers:
      common: {weight: 2, modifiers: [{stat: speed, op: percent, min: 10, max: 30}]}
