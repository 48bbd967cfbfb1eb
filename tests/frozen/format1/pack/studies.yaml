variants:
  sure: {set: {upgrades.whet.success: 1}}
studies:
  sure_climb:
    run: upgrade
    with: {track: whet}
    variant: sure
    expect: {cost.coin.mean: {equals: 60}}
  every_base:
    run: odds
    with: {rarity: plain}
    for_each: {base: all}
    set: {rarities.plain.weight: 5}
    expect: {affix.*: {max: 0}}
  scripted: {script: test.lua}
