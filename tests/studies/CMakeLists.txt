steelyard_test(studies)
steelyard_test(value_search)
steelyard_test(comparison)
steelyard_test(shards)
