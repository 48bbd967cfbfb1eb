# Farhaven's colony: a few dozen settlers on a cold moon, where the sun sets every ten minutes.
# Times are in seconds, and rates are per second.
#
#   steelyard colony . --colony landing                  an hour that goes well
#   steelyard colony . --colony far_side                 one that does not, and why
#   steelyard colony . --colony landing --runs 1000      how often does bad luck starve it?
#   steelyard flows  . --colony landing --target food=5  what would five food a second take?

resource_categories:
  # Importance runs from 1 (vital) to 3. The governor relieves the most important shortage first.
  survival: {name: Survival, color: "#2e9e5b", importance: 1}
  energy:   {name: Energy, color: "#e0a020"}
  material: {name: Material, color: "#7d8b99"}
  abstract: {name: Abstract, color: "#7a62d3", importance: 3}

resources:
  # `scarcity` (0 to 5) is what you mean. A run shows it beside the time that the resource was really short.
  water: {name: Water, category: survival, start: 300, max: 500, scarcity: 1}
  food:
    name: Food
    category: survival
    start: 400
    max: 600
    scarcity: 2
    decay: 0.02%                      # of the stock, each second
    substitutes:                      # once the vats are researched, three biomass stand in for one food
      - {resource: biomass, ratio: 3, requires: protein_vats}
  energy: {name: Energy, category: energy, start: 400, max: 600, scarcity: 3}
  biomass: {name: Biomass, category: energy, start: 120, max: 500, scarcity: 2, decay: 0.1%}
  metal: {name: Metal, category: material, start: 90, max: 400, scarcity: 3, pollution: 0.05}
  chemicals: {name: Chemicals, category: material, start: 20, max: 200, scarcity: 4, pollution: 0.4}
  data: {name: Data, category: abstract, scarcity: 2}   # no `max`, so no cap
  influence: {name: Influence, category: abstract, scarcity: 5}

facilities:
  # Every `cycle` seconds, each copy turns its inputs into its outputs. A lower `priority` is staffed and served first.
  solar_array:
    name: Solar array
    outputs: {energy: 5}
    priority: 10
    tags: [sunlit]                    # rules can go by tag
    cost: {metal: 30}
    cost_growth: 1.1                  # each copy costs a tenth more than the last
    build_time: 20
  digester:
    name: Digester
    inputs: {biomass: 2}
    outputs: {energy: 10}
    cycle: 4
    priority: 15
    when_full: wait                   # burns nothing while the batteries are full
    pollution: 0.2
    cost: {metal: 60}
    build_time: 45
  thermal_tap:
    name: Thermal tap
    outputs: {energy: 6}
    priority: 10
    workers: 1
    requires: [deep_drilling]
    cost: {metal: 160, chemicals: 40}
    cost_growth: 1.5
    build_time: 120
  ice_melter:
    name: Ice melter
    inputs: {energy: 6}
    outputs: {water: 10}
    cycle: 4
    priority: 20
    when_full: wait
    cost: {metal: 40}
    build_time: 30
  greenhouse:
    name: Greenhouse
    inputs: {water: 6, energy: 10}
    outputs: {food: 10, biomass: 3}
    cycle: 10
    priority: 30
    workers: 2
    cost: {metal: 45}
    cost_growth: 1.15
    build_time: 60
  mine:
    name: Mine
    inputs: {energy: 12}
    outputs: {metal: 3}
    cycle: 8
    priority: 40
    workers: 3
    when_full: wait
    tags: [surface]
    cost: {metal: 70}
    build_time: 60
  refinery:
    name: Refinery
    inputs: {water: 4, biomass: 2, energy: 14}
    outputs: {chemicals: 2}
    cycle: 12
    priority: 50
    workers: 2
    when_full: wait
    cost: {metal: 80}
    build_time: 60
  laboratory:
    name: Laboratory
    inputs: {energy: 8}
    outputs: {data: 2}
    cycle: 8
    priority: 60
    workers: 2
    cost: {metal: 60, chemicals: 10}
    build_time: 60
  relay_mast:
    name: Relay mast
    inputs: {energy: 20, data: 2}
    outputs: {influence: 1}
    cycle: 20
    priority: 70
    workers: 1
    tags: [surface]
    cost: {metal: 90, chemicals: 30}
    build_time: 90
  # A facility with no recipe can still add storage.
  battery_bank: {name: Battery bank, storage: {energy: 500}, cost: {metal: 50, chemicals: 10}, build_time: 20}
  cold_store: {name: Cold store, storage: {food: 400, water: 200}, cost: {metal: 70}, build_time: 30}

techs:
  # The factors of all owned techs and active events multiply.
  hydroponics:
    name: Hydroponics
    cost: {data: 120}
    rules: [{facility: greenhouse, output: 1.25}]
  deep_drilling:
    name: Deep drilling
    cost: {data: 160, chemicals: 20}
    rules: [{facility: mine, output: 1.5, input: 1.2}]
  protein_vats:
    name: Protein vats
    cost: {data: 140, chemicals: 30}
    requires: [hydroponics]
  water_recycling:
    name: Water recycling
    cost: {data: 100, metal: 60}
    rules: [{resource: water, need: 0.6}]

missions:
  # The workers leave when it is paid, and come back with the reward.
  salvage_lander:
    name: Salvage the lander
    cost: {food: 40, water: 30}
    workers: 2
    duration: 180
    reward: {metal: 140, chemicals: 15}
  survey_ruins:
    name: Survey the ruins
    cost: {food: 120, water: 80}
    workers: 4
    duration: 420
    reward: {data: 180, influence: 15}

events:
  # By the clock: `at`, and again every `repeat`.
  night: {name: Night, at: 420, repeat: 600, duration: 180, rules: [{tag: sunlit, speed: 0}]}
  long_night: {name: The long night, at: 900, repeat: 1800, duration: 780, rules: [{tag: sunlit, speed: 0}]}
  supply_drop: {name: Supply drop, at: 1500, grant: {food: 150, chemicals: 30}}
  # By chance: `every` is the mean wait.
  ice_storm:
    name: Ice storm
    every: 900
    duration: 120
    rules: [{tag: sunlit, speed: 0.3}, {tag: surface, speed: 0}]
  blight:
    name: Blight
    every: 3000
    duration: 300
    rules: [{facility: greenhouse, output: 0.4}]
  # By condition: `when` turns true. It can read stock.ID, population, pollution and time.
  rationing:
    name: Rationing
    when: stock.food < 60
    duration: 120
    rules: [{resource: food, need: 0.8}]
  fouled_ice:
    name: Fouled ice
    when: pollution > 250
    once: true
    duration: 300
    rules: [{facility: ice_melter, output: 0.6}]
    grant: {water: -100}

colonies:
  landing:
    name: First landing
    duration: 3600
    facilities: {solar_array: 2, ice_melter: 1, greenhouse: 2, mine: 1, laboratory: 1}
    events: [night, supply_drop, ice_storm, blight, rationing, fouled_ice]
    population: {start: 16, min: 4, max: 48, needs: {food: 0.12, water: 0.06}, growth: 0.009, loss: 0.03}
    # Each step is paid as soon as its whole cost is in stock, and not before its `at`.
    plan:
      - {build: battery_bank}
      - {build: solar_array}
      - {mission: salvage_lander}
      - {build: greenhouse}
      - {build: ice_melter}
      - {build: refinery}
      - {research: hydroponics}
      - {build: digester}
      - {mission: survey_ruins, at: 900}
      - {build: cold_store}
      - {research: deep_drilling}
      - {build: greenhouse}
      - {build: thermal_tap}
      - {research: water_recycling}
      - {build: relay_mast}
      - {build: battery_bank}
      - {build: greenhouse, at: 2700}
      - {research: protein_vats}

  # It has food and power to spare on paper, and starves all the same: nothing carries it through the long night.
  # Does a digester save it? Try --set colonies.far_side.facilities.digester=2
  far_side:
    name: Far-side outpost
    duration: 3600
    start: {food: 250, biomass: 300}  # in place of the resources' own
    facilities: {solar_array: 3, ice_melter: 2, greenhouse: 3, mine: 1, laboratory: 1, battery_bank: 1}
    events: [long_night, rationing]
    population: {start: 18, min: 4, max: 22, needs: {food: 0.12, water: 0.06}, growth: 0.006, loss: 0.03}

  # No plan: the governor builds whatever is about to run short, and says why.
  frontier:
    name: Frontier
    duration: 7200
    governor: true
    start: {metal: 200}
    facilities: {solar_array: 2, ice_melter: 1, greenhouse: 2, mine: 1, battery_bank: 2}
    techs: [hydroponics]
    events: [night, ice_storm, blight]
    population: {start: 12, min: 4, max: 48, needs: {food: 0.12, water: 0.06}, growth: 0.006, loss: 0.03}
