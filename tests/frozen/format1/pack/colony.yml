resource_categories:
  stores: {color: "#2e9e5b", importance: 1}
resources:
  coin: {start: 30}
  grain: {category: stores, start: 010, max: 500}
  bread: {substitutes: {resource: grain, ratio: 2}}
  ice: {start: 64, decay: 50%}
---
facilities:
  field: {outputs: {grain: 3}, cost: {coin: 10}, build_time: 2, tags: [farm], priority: 1}
  oven: {inputs: {grain: 2}, outputs: {bread: 1}, cycle: 2, workers: 1, pollution: 0.5}
techs:
  plough: {cost: {coin: 5}, rules: {tag: farm, output: 2}}
missions:
  forage: {workers: 1, duration: 2, reward: {coin: 4}}
events:
  gift: {at: 3, grant: {coin: 1}}
colonies:
  camp:
    duration: 6
    facilities: {field: 1, oven: 1}
    events: [gift]
    plan: [{build: field}, {research: plough, at: 4}, {mission: forage}]
    population: {start: 2, needs: {bread: 0.25}}
