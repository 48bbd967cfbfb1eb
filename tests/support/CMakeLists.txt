steelyard_test(support)
