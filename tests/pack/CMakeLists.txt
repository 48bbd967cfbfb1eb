steelyard_test(draft)
steelyard_test(formula)
steelyard_test(reading)
steelyard_test(rename)
