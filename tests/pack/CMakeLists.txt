steelyard_test(formula)
