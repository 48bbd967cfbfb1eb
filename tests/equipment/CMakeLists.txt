steelyard_test(item_odds SOURCES random_items.cpp)
steelyard_test(items)
steelyard_test(upgrade)
steelyard_test(equipment_checks)
