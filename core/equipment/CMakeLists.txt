target_sources(steelyard_core PRIVATE affix_picker.cpp alias_table.cpp checks.cpp climb.cpp codes.cpp
    conditions.cpp distribution.cpp draw.cpp drop_plan.cpp drop_tree.cpp drop_warnings.cpp dropper.cpp item_codec.cpp share_code.cpp varint.cpp
    eligibility.cpp expenses.cpp item.cpp match.cpp odds.cpp pool.cpp race.cpp
    roller.cpp tangle.cpp time_grid.cpp tooltip.cpp upgrade_rules.cpp values.cpp wanted_chances.cpp warnings.cpp
    kind_weights.cpp weights.cpp)

# Characters and fights.
target_sources(steelyard_core PRIVATE character.cpp combat.cpp fight.cpp gear.cpp loadout.cpp stat_ceiling.cpp
    stat_sheet.cpp wardrobe.cpp wear_warnings.cpp wearing.cpp)
