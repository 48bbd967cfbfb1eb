pack: {name: Small}
stats:
  attack: {name: Attack}   # a comment to keep
  speed: {decimals: 2}
slots: {hand: {}}
classes: {scout: {bit: 0, stats: {attack: 5}}}
affix_types: {prefix: {}}
rarities:
  magic: {affix_count: {1: 1, 2: 1}, code: 0}
bases:
  axe: {slot: hand, tags: [sharp], durability: 9, upgrade: smith, code: 1}
affixes:
  keen:
    type: prefix
    weight: [{sharp: 2}]
    tiers:
      low: {code: 2, modifiers: [{stat: attack, min: 1, max: 4}]}
      high: {code: 3, level: 5, modifiers: [{stat: attack, value: 9}, {stat: speed, op: more, min: 1, max: 2, step: 0.25}]}
  fast: {type: prefix, tiers: {low: {code: 4, modifiers: [{stat: speed, value: 1}]}}}
upgrades:
  smith: {max_level: 3, params: {rate: 0.8}, success: rate ^ level, cost: {food: 2}}
resources:
  food: {start: 10, max: 50}
facilities:
  farm: {outputs: {food: 1}, cost: {food: 5}}
events:
  blight: {every: 20, duration: 5, rules: [{facility: farm, output: 0}]}
colonies:
  camp: {duration: 30, facilities: {farm: 1}, events: [blight], population: {start: 2, needs: {food: 0.6}}}
gomoku_rules:
  lid: {size: 6, win_length: 4}
gomoku_players:
  cook: {nodes: 20}
