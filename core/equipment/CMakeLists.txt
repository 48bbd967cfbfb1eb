target_sources(steelyard_core PRIVATE
    affix_picker.cpp alias_table.cpp character.cpp checks.cpp climb.cpp codes.cpp combat.cpp conditions.cpp
    distribution.cpp draw.cpp drop_plan.cpp drop_tree.cpp drop_warnings.cpp dropper.cpp eligibility.cpp expenses.cpp
    fight.cpp gear.cpp item.cpp item_codec.cpp kind_weights.cpp loadout.cpp match.cpp odds.cpp pool.cpp race.cpp
    roller.cpp share_code.cpp stat_ceiling.cpp stat_sheet.cpp tangle.cpp time_grid.cpp tooltip.cpp upgrade_rules.cpp
    values.cpp varint.cpp wanted_chances.cpp wardrobe.cpp warnings.cpp wear_warnings.cpp wearing.cpp weights.cpp)
