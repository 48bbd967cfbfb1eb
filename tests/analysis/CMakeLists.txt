steelyard_test(analysis)
