resources:
  grain: {name: Grain, start: 10}
  bread: {name: Bread}

facilities:
  field: {name: Field, outputs: {grain: 1}, cycle: 2}
  bakery: {name: Bakery, inputs: {grain: 2}, outputs: {bread: 1}, cycle: 3}

colonies:
  outpost: {name: Outpost, duration: 60, facilities: {field: 1, bakery: 1}}
